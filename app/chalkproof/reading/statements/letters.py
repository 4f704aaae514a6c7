"""Tells whether a run of letters outside dollars is an English word or maths."""

import re

_FUNCTION = r"(?:arc)?(?:sin|cos|tan|cot|sec|csc|cosec)h?|log|ln|lg|exp|sqrt|cbrt|abs|lim"
_NAME = rf"{_FUNCTION}|pi|theta|alpha|beta|gamma|lambda|omega|phi|gcd|lcm|hcf"
_NAMED = re.compile(_NAME)
_GLUED_FUNCTION = re.compile(rf"[xyz]?(?:(?:{_FUNCTION})(?:[xyzABC]|theta|pi)?)+")
# These stay words even beside an operator, as in "x = 2 and -y = 3".
_GRAMMAR_WORDS = re.compile("and|are|but|for|has|if|in|is|its|let|not|of|or|the|to|add|sum|per|all|off")
_SHORT_WORDS = re.compile(
    f"{_GRAMMAR_WORDS.pattern}|a[mnst]|b[ey]|do|go|he|it|m[ey]|no|on|so|u[ps]|we|any|buy|boy|box|can|cut|dry|fly|get"
    "|got|him|his|how|low|now|sky|try|why|two|one|six|ten|use|you|out|set|act|ago|air|art|ant|bit|cow|fit|fix|guy|hit"
)
_FOUR_LETTER_WORDS = re.compile(
    "find|work|what|when|then|that|with|show|give|your|root|real|side|area|from|each|form|this|both|draw|plot|only"
    "|line|than|less|more|half|such|true|into|plus|cube|over|zero|term|base|mark|does|have"
)
_AFTER_A_LETTER = re.compile(
    f"{_GRAMMAR_WORDS.pattern}|a[st]|b[ey]|on|so|such|when|where|with|given|from|equals?|satisf(?:y|ies)|lies?|must"
    "|plus|minus|times|divided|multiplied|squared|cubed|that|which|then|correct|does|will|can|cannot|over"
)


def follows_article(letters: str) -> bool:
    """Whether a word can come after the article "a", as opposed to the letter."""
    return not is_maths(letters, by_operator=False, shouted=True) and not _AFTER_A_LETTER.fullmatch(letters.lower())


def is_shouted_word(letters: str) -> bool:
    """Whether capitals spell a word, such as SOLVE, and not the corners of a shape, such as OABC."""
    if not letters.isupper() or len(letters) < 4 or not re.search("[AEIOUY]", letters):
        return False
    if len(letters) == 4:
        return bool(_FOUR_LETTER_WORDS.fullmatch(letters.lower()))
    return sum(letter > "H" for letter in letters) > 1 and list(letters) != sorted(letters)


def is_function_name(letters: str) -> bool:
    return bool(_NAMED.fullmatch(letters.lower()))


def is_maths(letters: str, *, by_operator: bool, shouted: bool) -> bool:
    """`by_operator`: an operator or a coefficient touches the run. `shouted`: the passage is written in capitals."""
    lower = letters.lower()
    if len(letters) == 1 or is_function_name(letters):
        return True
    if _GLUED_FUNCTION.fullmatch(letters) and lower != "cosy":
        return True
    if letters.isupper() and not (shouted and (is_shouted_word(letters) or _SHORT_WORDS.fullmatch(lower))):
        return True
    if _GRAMMAR_WORDS.fullmatch(lower):
        return False
    if len(letters) > 3:
        return not re.search("[aeiou]", lower) or lower in "abcdefgh"
    if by_operator:
        return True
    in_order = lower[0] == "a" and list(lower) == sorted(set(lower))
    return not _SHORT_WORDS.fullmatch(lower) and (in_order or not re.search("[aeiou]", lower))
