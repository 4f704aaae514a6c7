"""Which medium the light leaves and which it enters, and the index of each."""

import re
from dataclasses import replace

from chalkproof.physics.notation import parse_given
from chalkproof.reading.statements.physics.draft import Draft
from chalkproof.reading.statements.physics.implied import Implied, index_of

_MEDIUM = (
    r"air|vacuum|water|ice|diamond|(?:crown |flint )?glass|oil|plastic|liquid|medium|material|substance|polystyrene"
    r"|空气|真空|水|玻璃|介质|液体"
)


def name_media(draft: Draft) -> None:
    """The first medium named is the one that the light leaves, unless “from” says otherwise."""
    is_critical = any("theta_c" in each for each in (*(a.roles for a in draft.asks), *(s.names for s in draft.slots)))
    if not is_critical and not any(slot.names[0].startswith("theta") for slot in draft.slots):
        return
    places = {
        found[0].lower(): found.start()
        for found in reversed(list(re.finditer(rf"(?i)(?<![a-z])(?:{_MEDIUM})(?![a-z])", draft.masked)))
    }
    media = sorted(places, key=places.__getitem__)
    if len(media) < 2 and not any(index_of(medium) == "1" for medium in media):
        media = [*(media or ["medium"]), "air"][:: 1 if is_critical else -1]
        draft.unsure += [] if is_critical else [draft.scenes["refraction"]]
    if len(media) != 2:
        return
    leaves = re.search(rf"(?i)(?:from |[从由])(?:the |an? )?({_MEDIUM})", draft.masked)
    leaves = leaves or (None if is_critical else re.search(rf"(?i)immersed in ({_MEDIUM})", draft.masked))
    if (leaves and leaves[1].lower() == media[1]) or (is_critical and index_of(media[0]) == "1"):
        media.reverse()
    open_media = [medium for medium in media if index_of(medium) != "1"]
    stated = set()
    for slot in draft.having("n"):
        earlier = [medium for medium in open_media if places.get(medium, 0) < slot.mention.start]
        ahead = [medium for medium in open_media if re.match(rf"的{medium}", slot.mention.after)]
        if owner := next(iter(ahead), None) or max(earlier or open_media, key=lambda m: places.get(m, 0), default=None):
            stated.add(owner)
            draft.rename(slot, f"n_{media.index(owner) + 1}")
    unknown = tuple(f"n_{media.index(medium) + 1}" for medium in open_media if medium not in stated)
    unknown = tuple(sorted(unknown, key=lambda name: index_of(media[int(name[-1]) - 1]) is not None))
    draft.asks = [replace(ask, roles=unknown[:1]) if ask.roles == ("n",) and unknown else ask for ask in draft.asks]
    draft.implied = [
        Implied(parse_given(f"n_{rank} = {index}"), medium, is_stated=False)
        for rank, medium in enumerate(media, 1)
        if (index := index_of(medium))
    ]
