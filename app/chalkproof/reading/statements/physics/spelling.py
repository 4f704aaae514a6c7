"""One plain spelling for the many ways in which the numbers and units of physics are typed."""

import re
import unicodedata
from decimal import Decimal

_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+")
_NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_CHINESE_DIGITS = "一二三四五六七八九十"
_SPANS = (
    r"(?:(?:nano|micro|milli)?second|minute|hour|day|week|year|meter|metre|kilogram|liter|litre|mole"
    r"|revolution|oscillation|vibration)"
)
_COUNTED = r"(?:complete )?(?:waves|crests|swings|cycles)"
_FROM_LATEX = (
    (r"\\(?:mathrm|text|textrm|rm|mathit|mbox|operatorname)\s*\{((?:[^{}]|\{[^{}]*\})*)\}", r"\1"),
    (r"\{\}|\\left|\\right|\\rm\b|(?<!\\)\$", ""),
    (r"\\[,;:! ]|~", " "),
    (r"\^\s*\{?\s*\\circ(?:\s*\}|\s+(?=[CF]\b))?|\\degree|˚", "°"),
    (r"\\times\s*", "×"),
    (r"\\cdot\s*|[⋅•∙]", "·"),
    (r"\\Omega", "Ω"),
    (r"\\mu\s*", "μ"),
    (r"\\(rho|eta|theta|lambda|omega)", r"\1"),
    (r"\\%", "%"),
    (r"([_^])\{([^{}]*)\}", r"\1\2"),
    (r"\^\(([-+]?\d+)\)", r"^\1"),
)
_USAGES = (
    (r"(?<=\d)\s*[xX*×·]\s*10\s*\^\s*", "×10^"),
    (r"(?<=\d)\s?[xX*×]\s?10(-?[1-9]\d?)(?=\s?[A-Za-z])(?<!×100)", r"×10^\1"),
    (r"°\s+C\b|(?<=\d)\s?[oº]C\b|(?<=[·(])\s?oC\b", "°C"),
    (r"(?<=\d),(?=\d{3}(?!\d))|(?<=\d) (?=000\b)", ""),
    (r"(?<![A-Za-z])(?:K[Ww]|kw)(?=h?(?![A-Za-z]))", "kW"),
    (r"(?<![A-Za-z])K([gmJN])(?![A-Za-z])", r"k\1"),
    (r"(?<=\d)w(?![-+^A-Za-z_])", "W"),
    (r"(?<=\d)v(?![-+^A-Za-z_])", "V"),
    (r"(?<=[\d /])y\b(?<=/y)|(?<=\d )y\b(?! ?[-+=])", "yr"),
    (r"(?<=\d)[ -](?:D|diopt(?:er|re)s?)\b", " m^-1"),
    (r"(?<=\d) ?mm Hg", " mmHg"),
    (r"(?<![A-Za-z])([cdkm]?m|/s)([23])(?![\d.]?\d)(?! ?=)", r"\1^\2"),
    (r"(?:[1一]个?)?标准大气压", "常压"),
    (r"(?i)half an hour|半个?小时", "0.5 h"),
    (
        r"(?:19|20)\d\d年(?:\d\d?月)?(?:\d\d?日)?|\d\d?月\d\d?日|\d+世纪|\d+(?=号汽油)"
        r"|(?<=\b[Ii]n )(?:1[6-9]|20)\d\d(?=,)",
        "",
    ),
    (
        r"(?:每平方米|(?<![\d.])1m\^2)[^\d,每]{0,8}(?:每|1)(小时|秒|分钟|s|h)钟?([^\d,]{0,16}\d[\d.×^]*(?:J|焦))",
        r"\2/(m^2·\1)",
    ),
    (r"每(小时|秒|分钟)钟?[^\d,每]{0,8}每平方米([^\d,]{0,16}\d[\d.×^]*(?:J|焦))", r"\2/(m^2·\1)"),
    (r"每平方米([^\d,每]{0,16}\d[\d.×^]*(?:J|焦|W))(?!/)", r"\1/m^2"),
    (r"(?<=\d)万", "×10^4"),
    (r"(?<=\d)个(?=小时)", ""),
    (r"(?<=\d)(安|(?<!千)瓦)时", r"\1 时"),
    (r"(功率[^,。;]{0,4}\d千瓦)时", r"\1 时"),
    (r"(?:(?<=\d)|(?<=多少)|(?<=几))度(?=的?电)", "kW·h"),
    (
        r"(?<=\d) (?:beats|cycles|vibrations|oscillations|times|waves)(?: per |/| each | every | a )(min"
        r"|second|s\b)\w*",
        r" rev/\1",
    ),
    (r"(?i)\((?:that is|i\.e\.)[^()\d]*\)|\b\d+-gauge\b", ""),
    (r"每?百(?:公里|千米)", "每100km"),
    (r"(?<![\d米焦克转次升])每(秒|分钟|小时)钟?", r"1\1内"),
    (r"(\d[\d.]*) (?:by|×) (\d[\d.]*) ?([cmk]?m)\b", r"\1 \3 by \2 \3"),
    (r"(?<![\w.^-])(\d[\d.]*) (and|to) (\d[\d.]*) (k?Hz|kg|Ω|m/s|km/h)(?![\w/])", r"\1 \4 \2 \3 \4"),
    (r"(?<=\d) (?:crests|waves) pass(?:es)? (?:each|every|per) second", " Hz"),
    (r"(?<=\d) (?:atoms|molecules|electrons)/(c?m)\^3", r" \1^-3"),
    (r"\btwice (?:per|a|each) second", "at 2 Hz"),
    (r"(?<=\d) lines per ([cm])(?:enti|illi)met(?:er|re)", r" /\1m"),
    (r"(\d ?kg) of (\w+) per second", r"\1/s of \2"),
    (r"(电能[是为]?多少)度", r"\1kW·h"),
    (r"\(1 \w+ = [^()]*\)|\b1 \w+ = 1 [\w/]+", ""),
    (r"(\d ?[A-Za-z/]+) \((?:about |or )?\d[\d.]*[ -][A-Za-z/]+\)", r"\1"),
    (r"(?i)\bat the rate of\b", "at a rate of"),
    (r"(?<=\d)[ -](?:food )?Cal(?:ories?)?\b|(?<=\d) food calories", " kcal"),
    (r"(?<=\d) thousand\b", "×10^3"),
    (r"(?<=\d) million\b", "×10^6"),
    (r"(?<=\d) billion\b", "×10^9"),
    (r"(?<=\d)[ -]metric[ -]tons?\b", " t"),
    (r"(?<=\d) light years?\b", " ly"),
    (r"(?<=\d) torr\b", " mmHg"),
    (
        r"\b(for|in|covers|runs|lasts|takes) an? (minute|hour|day|week|year|mile)\b(?! (?:when|or|and a|with))",
        r"\1 1 \2",
    ),
    (r"(?<=\d)( ?(?:k?J|kW·h|kg|L|m\^3|C)\b(?: of \w+)?) (?:each|every) (second|minute|hour|day)\b", r"\1 in 1 \2"),
    (r"(?<=kg)\.(?=°C|K\b)", "·"),
    (r"(?<=\d) (?:free )?(?:electrons|atoms|molecules) per cubic met(?:er|re)", " m^-3"),
    (r"(?<=\d) ?(h|hours?), (\d\d? ?min)", r" \1 \2"),
    (r"(?<=\d)( ?min(?:utes?)?),? and (?=\d\d? ?s)", r"\1 "),
)
_FUEL_RATE = re.compile(
    r"每(?:行驶)?100(?:km|千米|公里)的?(?:平均)?(?:耗油量?|油耗|消耗[汽柴燃]油)约?[为是]?([\d.]+)(kg|L|升|千克)"
)
_MIXED_TIME = re.compile(
    r"(?<![\d.])(?:(\d{1,3}) ?(?:h|hours?|小时) ?(\d\d?) ?(?:min(?:utes?)?|分钟?)"
    r"|(\d{1,4}) ?(?:min(?:utes?)?|分钟?) ?(\d\d?) ?(?:s|seconds?|秒))(?![A-Za-z])"
)
_SHARE_OF_LIGHT = re.compile(r"(\bat |(?:speed|velocity) (?:of|is) |以|速度[为是])(0\.\d{1,9}) ?c(?![A-Za-z]| ?[-+=])")
# Units that the table lacks, each as so many of one that it has.
_FOREIGN_UNITS = (
    (r"psi|lb/in\.?\^2", "6.895", "kPa"),
    (r"cm (?:of )?H_?2_?O", "98", "Pa"),
    (r"gauss", "0.1", "mT"),
)
_IN_GRAVITIES = re.compile(
    r"((?:ac|de)celeration (?:of|is|whose magnitude is) )(\d{1,6}(?:\.\d{1,6})?) "
    r"(?:g(?:'s)?\b|times (?:that|the acceleration) (?:due to|of) gravity)"
)
_SHARE_OF_VOLUME = re.compile(r"(?<![\d.])([1-9])/([1-9]\d?)(?=的?(?:体积)?[露浸]| of (?:its|the) volume)")
_METER_READINGS = re.compile(
    r"表[^\d,]{0,4}[示读]数[由从为是](\d{1,9}(?:\.\d{1,4})?)(?:m\^3|kW·h)?"
    r"(?:变[为成]|,[^\d,]{0,8}[示读]数变?[为是])(\d{1,9}(?:\.\d{1,4})?)(m\^3|kW·h)"
)
_DISTANCE = re.compile(r"\d(?:km|千米|公里)(?!/)")


def plain(text: str) -> str:
    """For reading only: what is shown keeps the writer's spelling."""
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺]+", lambda run: "^" + run[0].translate(_RAISED), text.replace("º", "°"))
    text = re.sub("[₀-₉]+", r"_\g<0>", text)
    text = unicodedata.normalize("NFKC", text).replace("\n", " ").replace("−", "-")
    for pattern, replacement in (*_FROM_LATEX, *_USAGES):
        text = re.sub(pattern, replacement, text)
    text = _SHARE_OF_LIGHT.sub(lambda speed: f"{speed[1]}{Decimal(speed[2]) * 3}×10^8 m/s", text)
    if re.search("温|加热", text) and not re.search("电荷|电量|角", text):
        text = re.sub(r"(?<=\d)(?:C(?![A-Za-z])|度)", "°C", text)
    if len(_DISTANCE.findall(text)) > 1:
        text = _FUEL_RATE.sub(lambda rate: f"耗油率{rate[1]}×10^-2{rate[2]}/km", text)
    for foreign, size, unit in _FOREIGN_UNITS:
        for found in reversed(list(re.finditer(rf"(?<![\d.^-])(\d{{1,9}}(?:\.\d{{1,9}})?) ?(?:{foreign})\b", text))):
            text = f"{text[: found.start()]}{Decimal(found[1]) * Decimal(size)} {unit}{text[found.end() :]}"
    text = _IN_GRAVITIES.sub(lambda count: f"{count[1]}{Decimal(count[2]) * Decimal('9.8')} m/s^2", text)
    text = _SHARE_OF_VOLUME.sub(lambda share: f"{100 * int(share[1]) / int(share[2]):.6g}%", text)
    text = _METER_READINGS.sub(lambda read: f"消耗{Decimal(read[2]) - Decimal(read[1])}{read[3]}", text)
    # Twice, for hours, minutes and seconds.
    text = _MIXED_TIME.sub(_in_smaller_unit, _MIXED_TIME.sub(_in_smaller_unit, _with_digits(text)))
    return re.sub(r" +", " ", text)


def _in_smaller_unit(time: re.Match[str]) -> str:
    large, small, unit = (*time.group(1, 2), "min") if time[1] else (*time.group(3, 4), "s")
    return f"{60 * int(large) + int(small)} {unit}"


def _with_digits(text: str) -> str:
    for value, (english, chinese) in enumerate(zip(_NUMBER_WORDS, _CHINESE_DIGITS, strict=True), 1):
        text = re.sub(rf"(?i)\b{english}(?=[ -]{_SPANS}s?\b)", str(value), text)
        text = re.sub(rf"(?i)\b{english}(?= {_COUNTED} (?:pass|in|every|are made)\b)", str(value), text)
        text = re.sub(rf"(?<![{_CHINESE_DIGITS}几]){chinese}个?(?=小时|分钟|秒)", str(value), text)
    return re.sub(r"两个?(?=小时|分钟|秒)", "2", re.sub(r"\b1 (?=oscillation|vibration|revolution)", "one ", text))
