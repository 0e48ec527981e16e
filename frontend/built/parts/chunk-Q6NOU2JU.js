function o(r){return new Promise((a,n)=>{let e=new FileReader;e.onload=()=>a(String(e.result).replace(/^data:.*?(;base64,|$)/,"")),e.onerror=()=>n(e.error),e.readAsDataURL(r)})}export{o as a};
