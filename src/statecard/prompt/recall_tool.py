"""The tool with which a model gets back what was cut. `Composer.recall` answers its calls."""

from __future__ import annotations

from typing import Any

RECALL_TOOL: dict[str, Any] = {
    "type": "function",
    "function": {
        "name": "recall",
        "description": "Get back the exact text of earlier messages and tool results that were cut from this chat.",
        "parameters": {
            "type": "object",
            "properties": {
                "query": {"type": "string", "description": "Words to look for, or a line's number, such as #12."}
            },
            "required": ["query"],
            "additionalProperties": False,
        },
    },
}
