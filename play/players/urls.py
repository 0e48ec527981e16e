from django.urls import path

from frontend.limits import limited

from . import api, device_api, pages

PAGES = [
    *limited(
        path("devices/", pages.devices, name="devices"),
        path("d/", pages.device_link, name="device_link"),
        lane="usual",
        rate="pages",
    ),
]
API = [
    *limited(
        path("guest/", api.GuestView.as_view(), name="guest"),
        path("me/guest-progress/", api.GuestProgressView.as_view(), name="guest_progress"),
        path("me/forget/", api.ForgetView.as_view(), name="forget"),
        path("me/devices/", device_api.DevicesView.as_view(), name="devices"),
        path("me/devices/<uuid:device_id>/sign-out/", device_api.SignOutView.as_view(), name="sign_out_device"),
        lane="usual",
        rate="general",
    ),
    *limited(
        path("me/device-link/", device_api.LinkView.as_view(), name="device_link"),
        path("me/device-link/preview/", device_api.PreviewView.as_view(), name="preview_device_link"),
        path("me/device-link/use/", device_api.UseView.as_view(), name="use_device_link"),
        lane="usual",
        rate="invite",
    ),
]
