"""Plain sentences on where a problem goes and where a key stays."""

from chalkproof.providers.keys import Place, key_variable, needs_key
from chalkproof.providers.profiles import Profile
from chalkproof.system.language import Words


def destination(profile: Profile | None) -> Words:
    """Where pictures and text are sent; None is the built-in engine."""
    if profile is None:
        return Words(
            "Everything stays on this computer. Nothing is sent anywhere.", "一切都在本机完成，不会发送任何内容。"
        )
    host = profile.host
    if profile.is_on_this_computer:
        return Words(
            f"Your pictures and their text are sent to the server at {host}, on this computer.",
            f"图片及其文字会发送到本机上的服务 {host}。",
        )
    en, zh = f"Your pictures and their text are sent to {host}", f"图片及其文字会发送到 {host}"
    if profile.base_url.startswith("http://"):
        return Words(f"{en} without encryption, and so is the key.", f"{zh}，传输不加密，密钥也是如此。")
    if profile.preset.routes_requests:
        return Words(f"{en}, which passes them on to whoever runs the model.", f"{zh}，再由它转交给运行该模型的公司。")
    return Words(f"{en}, and so leave this computer.", f"{zh}，即会离开本机。")


def key_whereabouts(profile: Profile, place: Place | None, *, has_keyring: bool) -> Words:
    """Where the key is, or with a `place` of None, where one would go."""
    variable = key_variable(profile)
    if place == "keyring":
        return Words("The key is kept in the system keyring.", "密钥保存在系统密钥环中。")
    if place == "environment":
        return Words(f"The key comes from the environment variable {variable}.", f"密钥来自环境变量 {variable}。")
    if place == "memory" or not has_keyring:
        return Words(
            f"No system keyring can be used, so a key is held in memory only, until you quit. "
            f"To keep one, set {variable}.",
            f"系统密钥环不可用，密钥只保存在内存中，退出后即消失。如需长期使用，请设置环境变量 {variable}。",
        )
    if needs_key(profile):
        return Words(
            "The key will be kept in the system keyring, never in Chalkproof's files.",
            "密钥将保存在系统密钥环中，不会写入 Chalkproof 的文件。",
        )
    return Words(
        "If this server needs a key, it will be kept in the system keyring.",
        "如果此服务需要密钥，它将保存在系统密钥环中。",
    )
