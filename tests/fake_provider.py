"""A model provider on loopback that enforces the real ones' rules and injects their faults.

    with FakeProvider() as provider:
        client = OpenAI(base_url=provider.url, api_key="any")

It serves Chat Completions, Responses and Anthropic's Messages (at `provider.root`). Each request takes the next entry
of `provider.script`, or else `provider.default`: a `Reply`, a string, or a function from the body to either.
As a program, it prints its URL and serves until it is stopped.
"""

import asyncio
import json
import os
import socket
import threading
from collections import deque
from dataclasses import dataclass, field

from aiohttp import web

CACHE_MINIMUM = 1024


@dataclass
class Reply:
    text: str | None = "Hello from the fake."
    calls: list = field(default_factory=list)
    """Each is (name, arguments), where the arguments are a dict or any string."""
    refusal: str | None = None
    status: int = 200
    headers: dict = field(default_factory=dict)
    delay: float = 0
    pause: float = 0
    """Seconds between the events of a stream."""
    gate: threading.Event | None = None
    """A stream waits for this after its first words."""
    break_after: int | None = None
    """Drop the connection after so many events."""
    end_after: int | None = None
    """End the stream cleanly, but early."""
    raw: bytes | None = None
    finish: str | None = None


@dataclass
class Seen:
    method: str
    path: str
    headers: dict
    body: object
    raw: bytes


def chat_faults(body):
    messages, waiting = body.get("messages"), []
    if not isinstance(messages, list) or not messages:
        yield "messages must be a list with at least one entry"
        return
    if "stream_options" in body and not body.get("stream"):
        yield "stream_options is only allowed with stream"
    for message in messages:
        role = message.get("role")
        if unknown := [key for key in message if key == "timestamp" or key.startswith(("statecard", "_"))]:
            yield f"unknown message field {unknown[0]}"
        if role == "tool":
            if message.get("tool_call_id") not in waiting:
                yield "a tool message must answer a preceding tool call"
                return
            waiting.remove(message["tool_call_id"])
        elif waiting:
            yield "tool calls must be followed by their tool messages"
        elif role not in ("system", "developer", "user", "assistant"):
            yield f"unknown role {role}"
        else:
            waiting = [call["id"] for call in message.get("tool_calls") or ()]
        if message.get("content") is None and not (message.get("tool_calls") or message.get("refusal")):
            yield "a message needs content"
        if message.get("tool_calls") == []:
            yield "tool_calls must not be empty"
        for part in message["content"] if isinstance(message.get("content"), list) else ():
            if part.get("type") not in ("text", "image_url", "input_audio", "file", "refusal"):
                yield f"unknown part {part.get('type')}"
    if waiting:
        yield "tool calls must be followed by their tool messages"


def responses_faults(body):
    items, waiting = body.get("input"), []
    if not items and not body.get("previous_response_id"):
        yield "input is required"
    for at, item in enumerate(items if isinstance(items, list) else ()):
        kind = item.get("type", "message")
        if unknown := [key for key in item if key in ("tool_calls", "timestamp") or key.startswith("statecard")]:
            yield f"unknown item field {unknown[0]}"
        if kind.endswith("_call") and "call_id" in item:
            waiting.append(item["call_id"])
            needs = "rs" + item.get("id", "")[2:]
            if item.get("id", "").startswith("fc_r") and all(other.get("id") != needs for other in items[:at]):
                yield "a function call was provided without its reasoning item"
        elif kind.endswith("_output"):
            if item["call_id"] in waiting:
                waiting.remove(item["call_id"])
            elif not body.get("previous_response_id"):
                yield "no tool call found for the output"
        elif kind == "reasoning" and (at + 1 == len(items) or items[at + 1].get("role") == "user"):
            yield "a reasoning item was provided without its following item"
        elif kind == "message":
            allowed = ("output_", "refusal") if item["role"] == "assistant" else ("input_",)
            if isinstance(item["content"], list) and not all(p["type"].startswith(allowed) for p in item["content"]):
                yield f"wrong part type for the role {item['role']}"
    if waiting:
        yield "no output found for a tool call"


def anthropic_faults(body):
    messages, waiting = body["messages"], []
    if not messages or messages[0]["role"] != "user":
        yield "the first message must be the user's"
    for at, message in enumerate(messages):
        if set(message) != {"role", "content"} or message["role"] not in ("user", "assistant"):
            yield "a message is a user or assistant role and content"
        if at and message["role"] == messages[at - 1]["role"]:
            yield "roles must alternate"
        content = message["content"]
        blocks = [{"type": "text", "text": content}] if isinstance(content, str) else content
        if not blocks or any(block["type"] == "text" and not block["text"] for block in blocks):
            yield "text must not be empty"
        if any(block["type"] == "image_url" for block in blocks):
            yield "unknown block image_url"
        results = [block["tool_use_id"] for block in blocks if block["type"] == "tool_result"]
        if sorted(results) != sorted(waiting) or any(b["type"] != "tool_result" for b in blocks[: len(results)]):
            yield "tool results must come first in the very next message"
        waiting = [block["id"] for block in blocks if block["type"] == "tool_use"]
    if waiting:
        yield "a tool use has no result"


class FakeProvider:
    def __init__(self, *script, default=None, remember=True):
        self.script, self.default = deque(script), default or Reply()
        self.seen, self.rejected = [], []
        self._remember, self._count, self._prompts = remember, 0, deque(maxlen=20)

    @property
    def bodies(self):
        return [seen.body for seen in self.seen]

    def reset(self):
        self.default = Reply()
        for kept in (self.script, self.seen, self.rejected, self._prompts):
            kept.clear()

    def __enter__(self):
        listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
        self.root = f"http://127.0.0.1:{listener.getsockname()[1]}"
        self.url = f"{self.root}/v1"
        app = web.Application(client_max_size=2**27)
        app.router.add_route("*", "/{path:.*}", self._handle)
        self._loop, self._runner = asyncio.new_event_loop(), web.AppRunner(app, shutdown_timeout=0.1)
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._run(self._runner.setup())
        self._run(web.SockSite(self._runner, listener, backlog=1024).start())
        return self

    def __exit__(self, *_):
        self._run(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, coroutine):
        asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _handle(self, request):
        raw = await request.read()
        try:
            body = json.loads(raw)
        except ValueError:
            body = None
        if self._remember:
            headers = {name.lower(): value for name, value in request.headers.items()}
            self.seen.append(Seen(request.method, request.raw_path, headers, body, raw))
        routes = {
            "/v1/chat/completions": (chat_faults, _chat),
            "/v1/responses": (responses_faults, _response),
            "/v1/messages": (anthropic_faults, _anthropic),
        }
        if request.path not in routes or request.method != "POST":
            return web.json_response({"object": "list", "data": [{"id": "fake", "object": "model"}]})
        faults, answer = routes[request.path]
        if fault := next(faults(body), None) if isinstance(body, dict) else "the body is not a JSON object":
            self.rejected.append(fault)
            return web.json_response({"error": {"message": fault, "type": "invalid_request_error"}}, status=400)
        reply = self.script.popleft() if self.script else self.default
        reply = reply(body) if callable(reply) else reply
        reply = Reply(reply) if isinstance(reply, str) else reply
        self._count += 1
        number, headers = self._count, {"x-request-id": f"req_{self._count}", **reply.headers}
        await asyncio.sleep(reply.delay)
        if reply.status != 200:
            error = {"error": {"message": f"injected {reply.status}", "type": "fake", "code": "injected"}}
            return web.json_response(error, status=reply.status, headers={"retry-after-ms": "1", **headers})
        if reply.raw is not None:
            return web.Response(body=reply.raw, content_type="application/json", headers=headers)
        whole, events = answer(body, reply, number, *self._tokens(body))
        if not body.get("stream"):
            return web.json_response(whole, headers=headers)
        return await _stream(request, reply, events, headers)

    def _tokens(self, body):
        """Four characters a token, and a cache of the recent prompts' prefixes."""
        prompt = json.dumps(body.get("messages") or body.get("input"), ensure_ascii=False)
        prefixes = (os.path.commonprefix([prompt, old]) for old in self._prompts)  # noqa: RUF071
        shared = max(map(len, prefixes), default=0) // 4
        if self._remember:
            self._prompts.append(prompt)
        return len(prompt) // 4, shared if shared >= CACHE_MINIMUM else 0


async def _stream(request, reply, events, headers):
    response = web.StreamResponse(headers={**headers, "content-type": "text/event-stream"})
    await response.prepare(request)
    for at, event in enumerate(events):
        if at == reply.break_after:
            request.transport.close()
        if at in (reply.break_after, reply.end_after):
            break
        while at == 2 and reply.gate and not reply.gate.is_set():
            await asyncio.sleep(0.005)
        name = f"event: {event['type']}\n" if "type" in event and event != "[DONE]" else ""
        data = event if event == "[DONE]" else json.dumps(event, ensure_ascii=False)
        try:
            await response.write(f"{name}data: {data}\n\n".encode())
        except ConnectionError:
            break
        await asyncio.sleep(reply.pause)
    return response


def _pieces(text):
    return [text[at : at + 6] for at in range(0, len(text or ""), 6)]


def _calls(reply, number):
    return [
        (f"call_{number}_{at}", name, arguments if isinstance(arguments, str) else json.dumps(arguments))
        for at, (name, arguments) in enumerate(reply.calls)
    ]


def _chat(body, reply, number, tokens, cached):
    text = None if reply.calls or reply.refusal else reply.text
    calls = [
        {"id": id, "type": "function", "function": {"name": name, "arguments": arguments}}
        for id, name, arguments in _calls(reply, number)
    ]
    message = {
        "role": "assistant",
        "content": text,
        "refusal": reply.refusal,
        **({"tool_calls": calls} if calls else {}),
    }
    head = {"id": f"chatcmpl-{number}", "created": 1, "model": body.get("model")}
    finish = reply.finish or ("tool_calls" if calls else "stop")
    usage = {"prompt_tokens": tokens, "completion_tokens": 7, "total_tokens": tokens + 7}
    usage["prompt_tokens_details"] = {"cached_tokens": cached}
    choices = [{"index": at, "message": message, "finish_reason": finish} for at in range(body.get("n") or 1)]
    deltas = [{"role": "assistant", "content": "" if text else None}]
    deltas += [{"content": piece} for piece in _pieces(text)] + [{"refusal": p} for p in _pieces(reply.refusal)]
    for at, call in enumerate(calls):
        deltas.append({"tool_calls": [{**call, "index": at, "function": {**call["function"], "arguments": ""}}]})
        arguments = _pieces(call["function"]["arguments"])
        deltas += [{"tool_calls": [{"index": at, "function": {"arguments": piece}}]} for piece in arguments]
    chunk = {**head, "object": "chat.completion.chunk"}
    events = [{**chunk, "choices": [{"index": 0, "delta": delta, "finish_reason": None}]} for delta in deltas]
    events.append({**chunk, "choices": [{"index": 0, "delta": {}, "finish_reason": finish}]})
    if (body.get("stream_options") or {}).get("include_usage"):
        events.append({**chunk, "choices": [], "usage": usage})
    return {**head, "object": "chat.completion", "choices": choices, "usage": usage}, [*events, "[DONE]"]


def _response(body, reply, number, tokens, cached):
    output = [
        {"type": "function_call", "id": f"fc_{'r' * (at == 0)}{number}_{at}", "call_id": id, "name": name}
        | {"arguments": arguments, "status": "completed"}
        for at, (id, name, arguments) in enumerate(_calls(reply, number))
    ]
    part = {"type": "output_text", "text": reply.text, "annotations": []}
    if output:
        output.insert(0, {"type": "reasoning", "id": f"rs_r{number}_0", "summary": [], "encrypted_content": "opaque"})
    else:
        output = [
            {"type": "message", "id": f"msg_{number}", "role": "assistant", "status": "completed", "content": [part]}
        ]
    usage = {"input_tokens": tokens, "output_tokens": 7, "total_tokens": tokens + 7}
    usage["input_tokens_details"] = {"cached_tokens": cached, "cache_write_tokens": 0}
    usage["output_tokens_details"] = {"reasoning_tokens": 0}
    head = {"id": f"resp_{number}", "object": "response", "created_at": 1, "model": body.get("model")}
    head |= {"parallel_tool_calls": True, "tool_choice": "auto", "tools": []}
    whole = {**head, "status": "completed", "output": output, "usage": usage}
    events = [{"type": "response.created", "response": {**head, "status": "in_progress", "output": []}}]
    for at, item in enumerate(output):
        is_text, where = item["type"] == "message", {"output_index": at, "item_id": item["id"], "content_index": 0}
        events.append(
            {
                "type": "response.output_item.added",
                "output_index": at,
                "item": item | ({"content": []} if is_text else {}),
            }
        )
        if is_text:
            events.append({"type": "response.content_part.added", **where, "part": {**part, "text": ""}})
            events += [
                {"type": "response.output_text.delta", **where, "delta": p, "logprobs": []} for p in _pieces(reply.text)
            ]
        events.append({"type": "response.output_item.done", "output_index": at, "item": item})
    events.append({"type": "response.completed", "response": whole})
    return whole, [{**event, "sequence_number": at} for at, event in enumerate(events)]


def _anthropic(body, reply, number, tokens, cached):
    uses = [
        {"type": "tool_use", "id": id, "name": name, "input": json.loads(a)} for id, name, a in _calls(reply, number)
    ]
    thinking = {"type": "thinking", "thinking": "Let me look.", "signature": f"sig{number}"}
    content = [thinking, *uses] if uses else [{"type": "text", "text": reply.text}]
    whole = {"id": f"msg_{number}", "type": "message", "role": "assistant", "model": body["model"], "content": content}
    usage = {"input_tokens": tokens - cached, "cache_read_input_tokens": cached, "output_tokens": 7}
    return whole | {"stop_reason": "tool_use" if uses else "end_turn", "usage": usage}, []


if __name__ == "__main__":
    with FakeProvider(default=Reply(pause=float(os.environ.get("PAUSE", 0))), remember=False) as fake:
        print(fake.url, flush=True)
        threading.Event().wait()
