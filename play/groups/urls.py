from django.urls import path

from frontend.limits import limited

from . import api, pages

PAGES = [
    *limited(path("friends/<uuid:group_id>/", pages.group, name="group"), lane="usual", rate="pages"),
    *limited(path("g/<str:invite>/", pages.invitation, name="invitation"), lane="usual", rate="invite"),
]
API = [
    *limited(
        path("groups/", api.GroupsView.as_view(), name="groups"),
        path("groups/<uuid:group_id>/", api.TablesView.as_view(), name="group"),
        path("groups/<uuid:group_id>/weeks/", api.PastWeeksView.as_view(), name="group_weeks"),
        path("groups/<uuid:group_id>/nickname/", api.NicknameView.as_view(), name="group_nickname"),
        path("groups/<uuid:group_id>/leave/", api.LeaveView.as_view(), name="leave_group"),
        path("groups/<uuid:group_id>/rename/", api.RenameView.as_view(), name="rename_group"),
        path("groups/<uuid:group_id>/invite/", api.ReplaceInviteView.as_view(), name="replace_invite"),
        path("groups/<uuid:group_id>/delete/", api.DeleteView.as_view(), name="delete_group"),
        path("groups/<uuid:group_id>/members/<uuid:member_id>/", api.HeadToHeadView.as_view(), name="head_to_head"),
        path("groups/<uuid:group_id>/members/<uuid:member_id>/reaction/", api.ReactionView.as_view(), name="reaction"),
        path("groups/<uuid:group_id>/members/<uuid:member_id>/remove/", api.RemoveView.as_view(), name="remove_member"),
        path(
            "groups/<uuid:group_id>/members/<uuid:member_id>/hand-over/",
            api.HandOverView.as_view(),
            name="hand_over_group",
        ),
        path(
            "groups/<uuid:group_id>/members/<uuid:member_id>/give-back/", api.GiveBackView.as_view(), name="give_back"
        ),
        path(
            "groups/<uuid:group_id>/members/<uuid:member_id>/nickname/",
            api.RenameMemberView.as_view(),
            name="rename_member",
        ),
        lane="usual",
        rate="general",
    ),
    *limited(
        path("groups/invitation/", api.InvitationView.as_view(), name="invitation"),
        path("groups/join/", api.JoinView.as_view(), name="join_group"),
        lane="usual",
        rate="invite",
    ),
]
