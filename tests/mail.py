"""A real SMTP server on loopback, which keeps what it is sent."""

import asyncio
import email
import email.policy
from types import SimpleNamespace

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import SMTP

from .servers import free_port


class _SlowSMTP(SMTP):
    async def push(self, status):
        if status[3:4] not in ("-", b"-"):  # The last line of a reply.
            await asyncio.sleep(self.event_handler.reply_seconds)
        await super().push(status)

    def connection_made(self, transport):
        self.event_handler.connections += 1
        super().connection_made(transport)


class _Controller(Controller):
    def factory(self):
        return _SlowSMTP(self.handler, **self.SMTP_kwargs)


class MailServer:
    def __init__(self, **options):
        self.inbox, self.refusing, self.port = [], False, free_port()
        self.reply_seconds, self.connections = 0, 0
        self._controller = _Controller(self, hostname="127.0.0.1", port=self.port, server_hostname="mail", **options)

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
