"""The services that have a preset, and how each differs from its protocol's plain form."""

from dataclasses import dataclass
from typing import Literal

from chalkproof.system.language import Words

Protocol = Literal["openai", "anthropic"]
JsonMode = Literal["schema", "object", "prompt"]


@dataclass(frozen=True)
class Service:
    title: Words
    base_url: str = ""
    protocol: Protocol = "openai"
    key_variable: str | None = None
    """Set for hosted services, which all need a key."""
    cap_field: str | None = "max_tokens"
    json_modes: tuple[JsonMode, ...] = ("schema", "object", "prompt")
    """The ways to ask for JSON, strictest first."""
    quota_is_a_rate: bool = False
    """Whether `insufficient_quota` means tokens a minute, and not money."""
    routes_requests: bool = False
    """Whether it passes requests on to other companies, which may ignore a schema unless told not to."""


def _named(name: str) -> Words:
    return Words(name, name)


def _qwen(title: Words, host: str) -> Service:
    return Service(
        title,
        f"https://{host}.aliyuncs.com/compatible-mode/v1",
        key_variable="DASHSCOPE_API_KEY",
        json_modes=("object", "prompt"),
        quota_is_a_rate=True,
    )


SERVICES: dict[str, Service] = {
    "openai": Service(
        _named("OpenAI"), "https://api.openai.com/v1", key_variable="OPENAI_API_KEY", cap_field="max_completion_tokens"
    ),
    "anthropic": Service(
        _named("Anthropic"),
        "https://api.anthropic.com/v1",
        protocol="anthropic",
        key_variable="ANTHROPIC_API_KEY",
        json_modes=("schema", "prompt"),
    ),
    "gemini": Service(
        _named("Gemini"),
        "https://generativelanguage.googleapis.com/v1beta/openai",
        key_variable="GEMINI_API_KEY",
        cap_field=None,
    ),
    "qwen": _qwen(Words("Qwen (China)", "通义千问（中国大陆）"), "dashscope"),
    "qwen-international": _qwen(Words("Qwen (international)", "通义千问（国际）"), "dashscope-intl"),
    "deepseek": Service(
        _named("DeepSeek"), "https://api.deepseek.com", key_variable="DEEPSEEK_API_KEY", json_modes=("object", "prompt")
    ),
    "openrouter": Service(
        _named("OpenRouter"),
        "https://openrouter.ai/api/v1",
        key_variable="OPENROUTER_API_KEY",
        cap_field="max_completion_tokens",
        routes_requests=True,
    ),
    "ollama": Service(_named("Ollama"), "http://localhost:11434/v1"),
    "lm-studio": Service(_named("LM Studio"), "http://localhost:1234/v1", json_modes=("schema", "prompt")),
    "llama-cpp": Service(_named("llama.cpp"), "http://127.0.0.1:8080/v1"),
    "openai-style": Service(Words("Other, OpenAI style", "其他（OpenAI 格式）")),
    "anthropic-style": Service(
        Words("Other, Anthropic style", "其他（Anthropic 格式）"), protocol="anthropic", json_modes=("schema", "prompt")
    ),
}
