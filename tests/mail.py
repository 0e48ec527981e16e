"""A real SMTP server on loopback, which keeps what it is sent."""

import email
import email.policy
from types import SimpleNamespace

from aiosmtpd.controller import Controller

from .servers import free_port


class MailServer:
    def __init__(self, **options):
        self.inbox, self.refusing, self.port = [], False, free_port()
        self._controller = Controller(self, hostname="127.0.0.1", port=self.port, server_hostname="mail", **options)

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if self.refusing:
            return "451 Try again later"
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        body = message.get_body(["plain"]).get_content().replace("\r\n", "\n")
        self.inbox.append(SimpleNamespace(to=envelope.rcpt_tos[0], subject=message["Subject"], body=body))
        return "250 OK"

    def to(self, address):
        return [mail for mail in self.inbox if mail.to == address]

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *error):
        self._controller.stop()
