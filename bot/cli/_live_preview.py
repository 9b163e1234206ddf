"""Makes simcord's preview, which is built for still scenes, behave like a Discord client.

This leans on private parts of simcord, whose version is therefore pinned.
"""

import asyncio
from collections.abc import Iterator
from time import perf_counter
from typing import Any

from bot.recent import Recent

_TICK = 0.25
_REVISIONS_KEPT = 1_000
# The page words a relative time once, when its message is drawn. Discord's count down.
_COUNTDOWN = """
{
  const loaded = performance.now(), words = new Intl.RelativeTimeFormat("en");
  const units = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
  setInterval(() => {
    for (const time of document.querySelectorAll("time.discord-timestamp")) {
      if (!/^(in |now|tomorrow|yesterday)|ago$/.test(time.textContent)) continue;
      const left = (Date.parse(time.dateTime) - NOW - performance.now() + loaded) / 1000;
      const [unit, size] = units.find(([, size]) => Math.abs(left) >= size) ?? units[3];
      time.textContent = words.format(Math.round(left / size), unit);
    }
  }, 500);
}
"""


def patient(run: Any) -> Any:
    """A `simcord.run` whose start waits as long as the rest: a busy machine needs over its 5 s."""
    settle = run._env._settle_internal

    async def settle_patiently(*, timeout: float | None = None, **how: Any) -> None:  # noqa: ASYNC109
        await settle(timeout=timeout and max(timeout, run._env.settle_timeout), **how)

    run._env._settle_internal = settle_patiently
    return run


class LivePreview:
    """Takes over a preview that has not yet been entered."""

    def __init__(self, env: Any, preview: Any) -> None:
        self._env, self._preview = env, preview
        self._turn = asyncio.Lock()  # simcord can do only one thing at a time
        self._offered: Recent[tuple[str, int], dict[str, str]] = Recent(_REVISIONS_KEPT)
        self._plain_action, preview._action = preview._action, self._action
        self._plain_publish, preview._publish = preview._publish, self._publish
        self._plain_static, preview._server._static = preview._server._static, self._static

    async def keep_time(self) -> None:
        """Runs the clock, which stands still by itself, and shows every tab what the bot sends."""
        closed, last = asyncio.create_task(self._preview.wait_closed()), perf_counter()
        while not (await asyncio.wait([closed], timeout=_TICK))[0]:
            async with self._turn:
                elapsed, last = perf_counter() - last, perf_counter()
                await self._env.advance_time(elapsed)
                if not closed.done():
                    await self._show_what_was_sent()

    async def _show_what_was_sent(self) -> None:
        if self._env.http_requests:
            self._env.http_requests.clear()
            await self._preview.refresh()

    def _publish(self, page: Any, **how: Any) -> None:
        self._preview._advance_presentation_time()
        self._plain_publish(page, **how)
        self._offered.put((page.id, page.revision), dict(_controls(page.snapshot["messages"])))

    async def _action(self, page_id: str, body: Any) -> Any:
        async with self._turn:
            # Another tab's tap may have changed this page's messages since the last tick.
            await self._show_what_was_sent()
            page = self._preview._pages.get(page_id)
            if page and isinstance(body, dict):
                body = self._brought_up_to_date(page, body)
            return await self._plain_action(page_id, body)

    def _brought_up_to_date(self, page: Any, body: dict[str, Any]) -> dict[str, Any]:
        """simcord drops a tap if anything at all has changed. Only the control itself matters.

        A control's key is its place in the message, where another may stand by now.
        """
        current = body | {"published_revision": page.revision}
        key = body.get("control_key")
        if not (isinstance(key, str) and key.startswith("message:")):
            return current
        tapped = (self._offered.get((page.id, body.get("published_revision", 0))) or {}).get(key)
        message = key.rpartition(":")[0]
        for place, custom_id in _controls(page.snapshot["messages"]):
            if custom_id == tapped and place.startswith(message):
                return current | {"control_key": place}
        return body

    async def _static(self, request: Any) -> Any:
        response = await self._plain_static(request)
        if request.path == "/app.js":
            response.text += _COUNTDOWN.replace("NOW", f"{self._env.now().timestamp() * 1000:.0f}")
        return response


def _controls(part: Any) -> Iterator[tuple[str, str]]:
    """The key and the id of each button and select."""
    if isinstance(part, dict):
        if "control_key" in part and "custom_id" in part:
            yield part["control_key"], part["custom_id"]
        part = list(part.values())
    if isinstance(part, list):
        for child in part:
            yield from _controls(child)
