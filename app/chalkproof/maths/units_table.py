"""Every spelling of a unit that is understood, and pint's name for it. What is not here is not a unit.

pint's own spellings are never used: it takes Nm for a yarn count, AU for absorbance and ton for 907 kg.
"""

from collections.abc import Iterator, Mapping
from types import MappingProxyType

Factors = tuple[tuple[str, int], ...]

# Symbol: (pint's prefix, its Chinese).
_PREFIXES = {
    "T": ("tera", "太"),
    "G": ("giga", "吉"),
    "M": ("mega", "兆"),
    "k": ("kilo", "千"),
    "h": ("hecto", "百"),
    "d": ("deci", "分"),
    "c": ("centi", "厘"),
    "m": ("milli", "毫"),
    "μ": ("micro", "微"),
    "u": ("micro", "微"),
    "n": ("nano", "纳"),
    "p": ("pico", "皮"),
    "f": ("femto", "飞"),
}
# pint's name: (the prefixes that it takes, symbols, English words, Chinese words). The first symbol is the one shown.
_UNITS = {
    "meter": ("kdcmμunpf", "m", "metre meter", "米"),
    "gram": ("kmμu", "g", "gram gramme", "克"),
    "second": ("mμunpf", "s", "second sec", "秒 秒钟"),
    "ampere": ("kmμun", "A", "ampere amp", "安 安培"),
    "kelvin": ("", "K", "kelvin", "开 开尔文"),
    "mole": ("km", "mol", "mole", "摩 摩尔"),
    "liter": ("dcmμ", "L l", "litre liter", "升"),
    "newton": ("Mkmμ", "N", "newton", "牛 牛顿"),
    "joule": ("GMkmμn", "J", "joule", "焦 焦耳"),
    "watt": ("TGMkmμn", "W", "watt", "瓦 瓦特"),
    "pascal": ("GMkh", "Pa", "pascal", "帕 帕斯卡"),
    "hertz": ("TGMk", "Hz", "hertz", "赫 赫兹"),
    "coulomb": ("kmμunp", "C", "coulomb", "库 库仑"),
    "volt": ("GMkmμun", "V", "volt", "伏 伏特"),
    "ohm": ("GMkmμ", "Ω", "ohm", "欧 欧姆"),
    "farad": ("mμunp", "F", "farad", "法 法拉"),
    "henry": ("mμun", "H", "henry henries", "亨 亨利"),
    "tesla": ("mμun", "T", "tesla", "特 特斯拉"),
    "weber": ("m", "Wb", "weber", "韦伯"),
    "becquerel": ("GMk", "Bq", "becquerel", "贝克"),
    "electron_volt": ("TGMk", "eV", "electronvolt electron-volt", "电子伏 电子伏特"),
    "calorie": ("k", "cal", "calorie", "卡"),
    "watt_hour": ("GMk", "Wh", "watt-hour", "瓦时"),
    "ampere_hour": ("m", "Ah", "ampere-hour", "安时"),
    "bar": ("m", "bar", "bar", "巴"),
    "minute": ("", "min", "minute min", "分钟 分"),
    "hour": ("", "h", "hour hr", "小时 时"),
    "day": ("", "d", "day", "天"),
    "week": ("", "week", "week", "周 星期"),
    "year": ("", "yr", "year", "年"),
    "metric_ton": ("", "t", "tonne ton", "吨"),
    "inch": ("", "in", "inch inches", "英寸"),
    "foot": ("", "ft", "foot feet", "英尺"),
    "yard": ("", "yd", "yard", "码"),
    "mile": ("", "mi", "mile", "英里"),
    "nautical_mile": ("", "nmi", "", "海里"),
    "angstrom": ("", "Å", "angstrom", "埃"),
    "astronomical_unit": ("", "AU au", "", "天文单位"),
    "light_year": ("", "ly", "light-year lightyear", "光年"),
    "hectare": ("", "ha", "hectare", "公顷"),
    "acre": ("", "acre", "acre", "英亩"),
    "gallon": ("", "gal", "gallon", "加仑"),
    "pound": ("", "lb", "pound lb", "磅"),
    "ounce": ("", "oz", "ounce", "盎司"),
    "unified_atomic_mass_unit": ("", "u amu", "", ""),
    "knot": ("", "kn", "knot", "节"),
    "horsepower": ("", "hp", "horsepower", ""),
    "standard_atmosphere": ("", "atm", "atmosphere", "标准大气压"),
    "millimeter_Hg": ("", "mmHg", "", "毫米汞柱"),
    "centimeter_Hg": ("", "cmHg", "", "厘米汞柱"),
    "degree_Celsius": ("", "°C degC", "celsius centigrade", "摄氏度"),
    "degree_Fahrenheit": ("", "°F degF", "fahrenheit", "华氏度"),
    "degree": ("", "°", "degree deg", "度"),
    "radian": ("", "rad", "radian", "弧度"),
    "turn": ("", "rev r", "revolution rotation turn rev", "转 圈"),
    "decibel": ("", "dB", "decibel", "分贝"),
    "percent": ("", "%", "percent", ""),
}
# Spellings that run several units together, and names that take no prefix in the usual way.
_COMPOUNDS: Mapping[str, Factors] = {
    "Nm": (("newton", 1), ("meter", 1)),
    "Ns": (("newton", 1), ("second", 1)),
    "Js": (("joule", 1), ("second", 1)),
    "Ωm": (("ohm", 1), ("meter", 1)),
    "kgm": (("kilogram", 1), ("meter", 1)),
    "kgK": (("kilogram", 1), ("kelvin", 1)),
    "kmh": (("kilometer", 1), ("hour", -1)),
    "kph": (("kilometer", 1), ("hour", -1)),
    "mph": (("mile", 1), ("hour", -1)),
    "rpm": (("turn", 1), ("minute", -1)),
    "cc": (("centimeter", 3),),
    "公里": (("kilometer", 1),),
    "公斤": (("kilogram", 1),),
    "公分": (("centimeter", 1),),
    "kilohm": (("kiloohm", 1),),
    "megohm": (("megaohm", 1),),
}


def _spellings() -> Iterator[tuple[str, list[str], list[str]]]:
    for name, (prefixes, symbols, english, chinese) in _UNITS.items():
        for sign, (prefix, in_chinese) in (("", ("", "")), *((sign, _PREFIXES[sign]) for sign in prefixes)):
            words = [prefix + word + ending for word in english.split() for ending in ("", "s")]
            words += [in_chinese + word for word in chinese.split()]
            yield prefix + name, [sign + symbol for symbol in symbols.split()], words


_ALL = tuple(_spellings())
# The case of a symbol matters; words are held in lower case.
SYMBOLS: Mapping[str, Factors] = MappingProxyType(
    {**{symbol: ((name, 1),) for name, symbols, _ in _ALL for symbol in symbols}, **_COMPOUNDS}
)
WORDS: Mapping[str, Factors] = MappingProxyType({word: ((name, 1),) for name, _, words in _ALL for word in words})
SHOWN: Mapping[str, str] = MappingProxyType({name: symbols[0] for name, symbols, _ in reversed(_ALL)})
