"""A stand-in for Discord, made from its documentation. Its answers have the fields that its OpenAPI file requires."""

import json
import re

from tests.post.forums import Answer, StandIn, form_of

TOKEN = "hush-bot"
WEBHOOK = "/api/webhooks/1/hush-token"
SERVER, CHANNEL, FORUM, BOT, BOTS_ROLE = (str(10**18 + number) for number in range(1, 6))
VIEW, SEND, ATTACH, HISTORY, OPEN_THREADS, SEND_IN_THREADS = (1 << bit for bit in (10, 11, 15, 16, 35, 38))
MESSAGE_CONTENT = 1 << 19
TIME = "2030-03-17T17:46:40+00:00"


def refusal(status, code, message):
    return Answer(status, {"message": message, "code": code})


def user(number, name, **more):
    plain = dict.fromkeys(("avatar", "global_name", "primary_guild")) | {"public_flags": 0, "flags": 0}
    return plain | {"id": number, "username": name, "discriminator": "0"} | more


def role(number, permissions):
    plain = dict.fromkeys(("hoist", "managed", "mentionable"), False) | dict.fromkeys(("icon", "unicode_emoji"))
    colors = {"primary_color": 0, "secondary_color": None, "tertiary_color": None}
    return plain | {
        "id": number,
        "name": "role",
        "permissions": str(permissions),
        "position": 0,
        "color": 0,
        "colors": colors,
        "flags": 0,
    }


class Discord(StandIn):
    def __init__(self, now):
        super().__init__(now)
        self.count = 0
        self.users = {name: user(self.snowflake(), name) for name in ("aki", "benjamin", "ben", "cho", "eve")}
        self.bot = user(BOT, "Referee", bot=True)
        self.channels = {
            number: {"id": number, "type": kind, "flags": 0, "guild_id": SERVER, "name": "games", "position": 0}
            for number, kind in ((CHANNEL, 0), (FORUM, 15))
        }
        self.messages, self.announced, self.nonces = [], [], {}
        self.closed = set()  # the users who take no direct messages
        self.denied, self.flags, self.webhook_needs_thread = 0, MESSAGE_CONTENT, False

    def snowflake(self):
        self.count += 1
        return str((int(self.now() * 1000) - 1420070400000 << 22) + self.count)

    def write(self, author, channel, content, reply_to=None, **more):
        message = {"id": self.snowflake(), "channel_id": channel, "author": author, "content": content, "type": 0}
        message |= {key: [] for key in ("mentions", "mention_roles", "attachments", "embeds", "components")}
        message |= dict.fromkeys(("pinned", "mention_everyone", "tts"), False)
        message |= {"timestamp": TIME, "edited_timestamp": None, "flags": 0} | more
        if reply_to is not None:
            reference = {"type": 0, "channel_id": channel, "message_id": reply_to["id"]}
            message |= {"type": 19, "message_reference": reference, "referenced_message": self._shown(reply_to)}
        self.messages.append(message)
        return message

    def _shown(self, message):
        is_direct = self.channels[message["channel_id"]]["type"] == 1
        may_read = self.flags or is_direct or message["author"] == self.bot or f"<@{BOT}>" in message["content"]
        shown = {key: value for key, value in message.items() if key not in ("files", "pinged")}
        return shown if may_read else shown | {"content": ""}

    def route(self, method, path, query, headers, body):
        if not re.fullmatch(r"DiscordBot \(\S+, \S+\)", headers["User-Agent"]):
            raise Answer(403, "error code: 1010")
        assert path.startswith("/api/v10/"), "any other version gives its waits in milliseconds"
        form = form_of(headers, body) if "multipart" in (headers["Content-Type"] or "") else {"payload_json": body}
        fields, files = json.loads(form.pop("payload_json") or "{}"), list(form.values())
        self.query = {key: values[0] for key, values in query.items()}
        if "/webhooks/" in path:
            return self._webhook(method, path, fields, files)
        if headers["Authorization"] != f"Bot {TOKEN}":
            raise refusal(401, 0, "401: Unauthorized")
        self.files = files
        for pattern, handler in self.ROUTES.items():
            if found := re.fullmatch(pattern, f"{method} {path.removeprefix('/api/v10')}"):
                return handler(self, *found.groups(), **fields)
        raise refusal(404, 0, "404: Not Found")

    def _webhook(self, method, path, fields, files):
        if path.replace("/v10", "") != WEBHOOK:
            raise refusal(404, 10015, "Unknown Webhook")
        if method == "GET":
            return {"id": "1", "type": 1, "name": "club", "avatar": None, "channel_id": CHANNEL, "application_id": None}
        if self.webhook_needs_thread and "thread_id" not in self.query:
            raise refusal(400, 220001, "Webhooks posted to forum channels must have a thread_name or thread_id")
        assert self.query["wait"] == "true"
        message = self._written(CHANNEL, files=files, **fields)
        self.announced.append(self.messages.pop() | {"query": self.query})
        return self._shown(message)

    def _written(self, channel, content, allowed_mentions, files=(), **more):
        if not 0 < len(content.encode("utf-16-le")) // 2 <= 2000:
            raise refusal(400, 50035, "Invalid Form Body")
        assert allowed_mentions["parse"] == []
        pinged = [
            name
            for name, each in self.users.items()
            if each["id"] in allowed_mentions.get("users", ()) and f"<@{each['id']}>" in content
        ]
        return self.write(self.bot, channel, content.strip(), files=list(files), pinged=pinged)

    def channel(self, number):
        if number not in self.channels:
            raise refusal(404, 10003, "Unknown Channel")
        channel = self.channels[number]
        if channel["type"] != 1 and self.denied & VIEW:
            raise refusal(403, 50001, "Missing Access")
        overwrite = {"id": BOTS_ROLE, "type": 0, "allow": "0", "deny": str(self.denied)}
        return channel | {"permission_overwrites": [overwrite]} if channel["type"] in (0, 15) else channel

    def create(self, number, nonce=None, enforce_nonce=False, **fields):
        channel = self.channel(number)
        if channel["type"] == 1 and channel["recipients"][0]["username"] in self.closed:
            raise refusal(403, 50007, "Cannot send messages to this user")
        if channel.get("thread_metadata", {}).get("locked"):
            raise refusal(403, 160005, "Thread is locked")
        time, message = self.nonces.get(nonce, (0, None))
        if not enforce_nonce or time < self.now() - 120:
            message = self._written(number, files=self.files, **fields)
            self.nonces[nonce] = (self.now(), message)
        return self._shown(message)

    def history(self, number):
        if self.channel(number)["type"] != 1 and self.denied & HISTORY:
            return []
        after, before, limit = (int(self.query.get(key, 0)) for key in ("after", "before", "limit"))
        found = [
            each
            for each in self.messages
            if each["channel_id"] == number and after < int(each["id"]) < (before or 2**64)
        ]
        return [self._shown(each) for each in reversed(found[:limit] if after else found[-limit:])]

    def message(self, number):
        if (message := next((each for each in self.messages if each["id"] == number), None)) is None:
            raise refusal(404, 10008, "Unknown Message")
        return message

    def edit(self, number, content, **more):
        assert len(content) <= 2000
        self.message(number)["content"] = content
        return self._shown(self.message(number))

    def pin(self, number):
        self.message(number)["pinned"] = True
        self.write(self.bot, self.message(number)["channel_id"], "", type=6)
        return Answer(204, "")

    def open_thread(self, parent, name, message=None, **more):
        assert len(name) <= 100 and (message is None) == (self.channel(parent)["type"] == 0)
        number, state = self.snowflake(), {"archived": False, "archive_timestamp": TIME, "auto_archive_duration": 10080}
        thread = {"id": number, "type": 11, "flags": 0, "guild_id": SERVER, "parent_id": parent, "name": name}
        thread |= dict.fromkeys(("message_count", "member_count", "total_message_sent"), 0)
        self.channels[number] = thread | {"owner_id": BOT, "thread_metadata": state | {"locked": False}}
        if message is not None:
            self._written(number, **message)
        return Answer(201, self.channels[number])

    def open_direct(self, recipient_id):
        (recipient,) = [each for each in self.users.values() if each["id"] == recipient_id]
        number = str(int(recipient_id) + 1000)
        return self.channels.setdefault(number, {"id": number, "type": 1, "flags": 0, "recipients": [recipient]})

    def member(self, who):
        plain = dict.fromkeys(("avatar", "banner", "communication_disabled_until", "nick", "premium_since"))
        plain |= dict.fromkeys(("pending", "mute", "deaf"), False) | {"flags": 0, "joined_at": TIME}
        return plain | {"user": who, "roles": [BOTS_ROLE] * (who == self.bot)}

    def application(self):
        plain = dict.fromkeys(
            ("icon", "type", "interactions_endpoint_url", "role_connections_verification_url", "team")
        )
        plain |= {f"approximate_{what}_count": 0 for what in ("guild", "user_install", "user_authorization")}
        plain |= {"redirect_uris": [], "eligible_oauth2_scopes": [], "explicit_content_filter": 0, "description": ""}
        flags = {"flags": self.flags, "flags_new": str(self.flags)}
        return plain | flags | {"id": BOT, "name": "Referee", "verify_key": "", "owner": self.users["eve"]}

    ROUTES = {  # noqa: RUF012
        "GET /users/@me": lambda self: self.bot | {"mfa_enabled": False, "locale": "en-US"},
        "GET /applications/@me": application,
        "POST /users/@me/channels": open_direct,
        r"GET /channels/(\d+)": channel,
        r"GET /channels/(\d+)/messages": history,
        r"POST /channels/(\d+)/messages": create,
        r"PATCH /channels/\d+/messages/(\d+)": edit,
        r"PUT /channels/\d+/messages/pins/(\d+)": pin,
        r"POST /channels/(\d+)/threads": open_thread,
        f"GET /guilds/{SERVER}/threads/active": lambda self: {
            "threads": [each for each in self.channels.values() if each["type"] == 11],
            "members": [],
            "has_more": False,
        },
        f"GET /guilds/{SERVER}/members/search": lambda self: [
            self.member(each) for name, each in self.users.items() if name.startswith(self.query["query"])
        ],
        f"GET /guilds/{SERVER}/members/{BOT}": lambda self: self.member(self.bot),
        f"GET /guilds/{SERVER}/roles": lambda self: [
            role(SERVER, VIEW | SEND | HISTORY),
            role(BOTS_ROLE, ATTACH | OPEN_THREADS | SEND_IN_THREADS),
        ],
    }
