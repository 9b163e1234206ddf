"""The ways in which Discord says no."""

from benchmarks.wire.payloads import Json


class Rejected(Exception):
    def __init__(self, status: int, code: int, message: str) -> None:
        super().__init__(message)
        self.status = status
        self.body: Json = {"code": code, "message": message}
        self.headers: dict[str, str] = {}


class Malformed(Rejected):
    """A request that no timing or fault excuses: it is a bug in the bot."""

    def __init__(self, reason: str) -> None:
        super().__init__(400, 50035, f"Invalid Form Body: {reason}")


class RateLimited(Rejected):
    def __init__(self, seconds: float, scope: str) -> None:
        super().__init__(429, 0, "You are being rate limited.")
        self.body |= {"retry_after": round(seconds + 0.001, 3), "global": scope == "global"}
        self.headers = {"Retry-After": str(int(seconds) + 1), "X-RateLimit-Scope": scope}
        if scope == "global":
            self.headers["X-RateLimit-Global"] = "true"


class Barred(Rejected):
    """Cloudflare's 429: a web page, which never passed through Discord."""

    def __init__(self, seconds: int) -> None:
        super().__init__(429, 0, "<html>error code: 1015</html>")
        self.headers = {"Retry-After": str(seconds), "Content-Type": "text/html"}
