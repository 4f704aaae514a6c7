"""Profiles as they stand while being edited, and what saving them does to the keys. No widgets."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Self

from chalkproof.providers.keys import Key, KeyStore, needs_key
from chalkproof.providers.profiles import Profile
from chalkproof.providers.services import SERVICES
from chalkproof.system.errors import InputError
from chalkproof.system.language import Words


@dataclass(eq=False)
class Draft:
    name: str
    service: str
    address: str
    model: str = ""
    seconds: float = Profile.model_fields["timeout_seconds"].default
    typed_key: str = field(default="", repr=False)
    forgets_key: bool = False

    @classmethod
    def of(cls, profile: Profile) -> Self:
        return cls(profile.name, profile.service, profile.base_url, profile.model, profile.timeout_seconds)

    @classmethod
    def new(cls, service: str, title: str, taken: Collection[str]) -> Self:
        names = (title, *(f"{title} {number}" for number in range(2, len(taken) + 2)))
        return cls(next(name for name in names if name not in taken), service, SERVICES[service].base_url)

    def profile(self) -> Profile:
        return Profile(
            name=self.name,
            service=self.service,
            base_url=self.address.strip(),
            model=self.model.strip(),
            timeout_seconds=self.seconds,
        )

    def finished_profile(self) -> Profile:
        """A local server may run one model and need no name for it; a hosted service always does."""
        profile = self.profile()
        if needs_key(profile) and not profile.model:
            words = Words(
                "Choose a model. List models shows those on offer.", "请选择模型。“列出模型”可显示可用的模型。"
            )
            raise InputError("no_model", words)
        return profile

    def key(self) -> Key | None:
        return Key(self.typed_key) if self.typed_key.strip() else None


@dataclass(frozen=True)
class KeyChanges:
    forget: tuple[Profile, ...]
    keep: tuple[tuple[Profile, Key], ...]

    @classmethod
    def between(cls, before: Sequence[Profile], drafts: Sequence[Draft]) -> Self:
        """A key goes when the user says so, or with the last profile at its address."""
        addresses = {draft.profile().base_url for draft in drafts}
        abandoned = [profile for profile in before if profile.base_url not in addresses]
        forgotten = [draft.profile() for draft in drafts if draft.forgets_key and not draft.key()]
        return cls((*abandoned, *forgotten), tuple((draft.profile(), key) for draft in drafts if (key := draft.key())))

    def __bool__(self) -> bool:
        return bool(self.forget or self.keep)

    def apply(self, keys: KeyStore) -> list[Profile]:
        """Returns the profiles whose keys the keyring was expected to take, but did not."""
        in_memory = [profile for profile, key in self.keep if keys.keep(profile, key) == "memory"]
        for profile in self.forget:
            if all(profile.base_url != kept.base_url for kept, _ in self.keep):
                keys.forget(profile)
        return in_memory if keys.has_keyring() else []
