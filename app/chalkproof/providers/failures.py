"""The plain message for each way in which a model service can let us down."""

from chalkproof.providers.messages import ProviderError
from chalkproof.system.language import Words

_MESSAGES: dict[str, Words] = {
    "unreachable": Words(
        "{host} could not be reached. Check the address and the network, or that the server is running.",
        "无法连接到 {host}。请检查地址和网络，或确认服务已经启动。",
    ),
    "insecure": Words(
        "A secure connection to {host} could not be made: its certificate is not trusted, or it does not use https.",
        "无法与 {host} 建立安全连接：其证书不受信任，或它不使用 https。",
    ),
    "timeout": Words("{host} did not finish its reply in the time allowed.", "{host} 未能在限定时间内完成回复。"),
    "broken": Words("The reply from {host} broke off before its end.", "来自 {host} 的回复在结束前中断了。"),
    "oversize": Words(
        "The reply from {host} was far too large, so it was stopped.", "来自 {host} 的回复过大，已停止接收。"
    ),
    "not_a_model_service": Words(
        "{host} answered, but not as a model service. Check the address; it usually ends in /v1.",
        "{host} 有响应，但不像模型服务。请检查地址，它通常以 /v1 结尾。",
    ),
    "redirected": Words(
        "{host} redirected the request. It was not followed, to keep your key safe. Check the address.",
        "{host} 要求跳转到其他地址。为保护密钥，没有跟随跳转。请检查地址。",
    ),
    "out_of_credit": Words(
        "Your account at {host} is out of credit or quota. Top it up, or use the built-in engine.",
        "你在 {host} 的账户余额或配额已用完。请充值，或改用内置引擎。",
    ),
    "key_refused": Words("{host} did not accept the key.", "{host} 不接受此密钥。"),
    "forbidden": Words(
        "{host} does not allow this key or this region to use the model.", "{host} 不允许此密钥或此地区使用该模型。"
    ),
    "no_vision": Words(
        "The model at {host} cannot read pictures. Choose a vision model, or type the problem.",
        "{host} 上的这个模型不能识别图片。请选择视觉模型，或直接输入题目。",
    ),
    "context_full": Words(
        "The problem does not fit in the context of the model at {host}. Enlarge the context or choose another model.",
        "题目超出了 {host} 上这个模型的上下文长度。请加大上下文或更换模型。",
    ),
    "request_too_large": Words(
        "The request was too large for {host}. Crop the picture, or send fewer.",
        "请求对 {host} 来说过大。请裁剪图片或减少图片数量。",
    ),
    "not_found": Words(
        "{host} has no such model or address. Check both.",
        "{host} 上没有这个模型或地址。请检查这两项。",
    ),
    "rate_limited": Words(
        "{host} is limiting how often you may ask. Wait a little and try again.",
        "{host} 限制了请求频率。请稍等片刻再试。",
    ),
    "server_trouble": Words("{host} is busy or out of order. Try again later.", "{host} 繁忙或出现故障。请稍后再试。"),
    "request_refused": Words("{host} did not accept the request.", "{host} 不接受此请求。"),
    "refused": Words(
        "The model at {host} declined to answer. Crop the picture to the problem alone, or type it.",
        "{host} 上的模型拒绝回答。请把图片裁剪到只剩题目，或直接输入题目。",
    ),
    "cut_off": Words(
        "The reply from {host} was cut off at its length limit. Try one part of the problem at a time.",
        "来自 {host} 的回复因长度上限被截断。请每次只做一个小问。",
    ),
    "empty_reply": Words(
        "The model at {host} sent an empty reply. Try again, or choose another model.",
        "{host} 上的模型返回了空回复。请重试或更换模型。",
    ),
    "malformed_reply": Words(
        "The model at {host} did not reply in the form asked, even when asked again.",
        "{host} 上的模型没有按要求的格式回复，再次要求后仍是如此。",
    ),
}


def failure(code: str, host: str, *more: Words) -> ProviderError:
    """The error for `code`, followed by any further sentences."""
    message = _MESSAGES[code]
    en = " ".join((message.en.format(host=host), *(sentence.en for sentence in more)))
    zh = "".join((message.zh.format(host=host), *(sentence.zh for sentence in more)))
    return ProviderError(code, Words(en, zh))
