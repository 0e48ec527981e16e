from django.urls import path

from frontend.limits import KB, MB, limited

from . import api, assignment_api, pages, pupil_api

_CLASS = "classes/<uuid:class_id>/"
_PUPIL = f"{_CLASS}pupils/<uuid:pupil_id>/"
_ASSIGNMENT = f"{_CLASS}assignments/<uuid:assignment_id>/"

PAGES = [
    *limited(
        path("classes/", pages.classes, name="classes"),
        path(_CLASS, pages.one_class, name="class"),
        path(_ASSIGNMENT, pages.assignment, name="assignment"),
        path("c/", pages.enter, name="card"),
        path("homework/", pages.homework, name="homework"),
        lane="usual",
        rate="pages",
    ),
    *limited(
        path(f"{_CLASS}cards/", pages.card_sheet, name="cards"),
        path(f"{_ASSIGNMENT}booklet/", pages.booklet, name="homework_booklet"),
        lane="documents",
        rate="documents",
    ),
]
API = [
    *limited(
        path("classes/", api.ClassesView.as_view(), name="classes"),
        path(_CLASS, api.ClassView.as_view(), name="class"),
        path(f"{_CLASS}change/", api.ChangeView.as_view(), name="change_class"),
        path(f"{_CLASS}delete/", api.DeleteView.as_view(), name="delete_class"),
        path(f"{_CLASS}invite/", api.InviteView.as_view(), name="replace_class_invite"),
        path(f"{_CLASS}teachers/<uuid:teacher_id>/remove/", api.RemoveTeacherView.as_view(), name="remove_teacher"),
        path(f"{_CLASS}pupils/", api.PupilsView.as_view(), name="pupils"),
        path(f"{_PUPIL}rename/", api.RenamePupilView.as_view(), name="rename_pupil"),
        path(f"{_PUPIL}card/", api.ReplaceCardView.as_view(), name="replace_card"),
        path(f"{_PUPIL}remove/", api.RemovePupilView.as_view(), name="remove_pupil"),
        path(f"{_PUPIL}restore/", api.RestorePupilView.as_view(), name="restore_pupil"),
        path(_ASSIGNMENT, assignment_api.GridView.as_view(), name="assignment"),
        path(f"{_ASSIGNMENT}change/", assignment_api.ChangeView.as_view(), name="change_assignment"),
        path(f"{_ASSIGNMENT}delete/", assignment_api.DeleteView.as_view(), name="delete_assignment"),
        path(f"{_ASSIGNMENT}xlsx/", assignment_api.WorkbookView.as_view(), name="assignment_xlsx"),
        lane="usual",
        rate="general",
    ),
    *limited(
        path("classes/enter/", pupil_api.EnterView.as_view(), name="enter_class"),
        path("classes/join/", api.JoinView.as_view(), name="join_class"),
        lane="usual",
        rate="invite",
    ),
    *limited(
        path("classes/hand-in/", pupil_api.HandInView.as_view(), name="hand_in"),
        lane="usual",
        rate="general",
        body=2 * MB,
    ),
    *limited(
        path("classes/names/", api.NamesView.as_view(), name="names"), lane="documents", rate="solver", body=2 * MB
    ),
    *limited(
        path(f"{_CLASS}assignments/", assignment_api.AssignmentsView.as_view(), name="assignments"),
        lane="races",
        rate="deal",
        body=128 * KB,
    ),
    *limited(
        path("homework/", pupil_api.HomeworkView.as_view(), name="homework"),
        path(
            f"{_ASSIGNMENT}pupils/<uuid:pupil_id>/<int:number>/", assignment_api.WorkView.as_view(), name="pupils_work"
        ),
        lane="homework",
        rate="general",
    ),
    *limited(
        path(f"{_ASSIGNMENT}hardest/", assignment_api.HardestView.as_view(), name="hardest"),
        lane="reviews",
        rate="deal",
    ),
]
