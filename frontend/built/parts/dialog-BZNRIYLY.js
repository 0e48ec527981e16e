import{Jb as a,Kb as b}from"./chunk-D7VEDTLM.js";import"./chunk-GWBE7H5S.js";export{b as openReminders,a as showReminderSetting};
