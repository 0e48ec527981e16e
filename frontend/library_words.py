"""Messages of allauth, Django and DRF that a player can meet, marked so that our catalogues hold them too.

Ours then win. The libraries leave some untranslated, and address the player more formally than the site does.
"""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

ALLAUTH = (
    _("Email"),
    _("Email address"),
    _("Password"),
    _("Code"),
    _("Use your password"),
    _("Send me a sign-in code"),
    _("Forgot your password?"),
    _("You must type the same password each time."),
    _("This account is currently inactive."),
    _("The password reset token was invalid."),
    _("The new value must be different from the current one."),
    _("Be patient, you are sending too many requests."),
    _("You cannot remove your primary email address."),
    _("Your account has no password set up."),
    _("Your account has no verified email address."),
    _("You cannot disconnect your last remaining third-party account."),
    _("The third-party account is already connected to a different account."),
    _("The third-party account has been connected."),
    _("The third-party account has been disconnected."),
    _("You have signed out."),
    _("This step has expired. Please start again."),
)
DJANGO = (
    _("This field is required."),
    _("Enter a valid email address."),
    _("This password is too common."),
    _("This password is entirely numeric."),
)
DRF = (
    _("Invalid input."),
    _("Not a valid string."),
    _("Must be a valid UUID."),
    _("Must be a valid boolean."),
    _("Datetime value out of range."),
    _("This dictionary may not be empty."),
    _("This field may not be blank."),
    _("Ensure this field has at least {min_length} elements."),
    _("Ensure this field has no more than {max_length} elements."),
    _("Ensure this field has no more than {max_length} characters."),
    _("Request was throttled."),
    ngettext_lazy("Expected available in {wait} second.", "Expected available in {wait} seconds."),
)
