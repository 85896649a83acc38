"""All of a set's problems at a glance. It is cached whole, since parsing every spec is slow."""

import functools

from msgspec import Struct

from judge.problem.curriculum import FORMAT, Curriculum
from judge.problem.listing import Listing


class Catalogue(Struct, frozen=True, dict=True):
    # Of the specs that load, in the order of the course.
    listings: tuple[Listing, ...]
    broken_files: tuple[str, ...]
    curriculum: Curriculum
    # Why the set's curriculum is ignored.
    curriculum_error: str | None = None

    def pattern_of(self, problem: str) -> str | None:
        return self._patterns.get(problem)

    def lists_with(self, problem: str) -> tuple[str, ...]:
        return tuple(name for name, ids in self._lists.items() if problem in ids)

    def order_of(self, listing: Listing) -> int:
        """A curriculum changes no spec's own `order`, and puts those with none after the rest."""
        if listing.order or not self.curriculum.patterns:
            return listing.order
        return self._last_order + self._places[listing.id]

    def position_of(self, listing: Listing) -> int:
        return self._places[listing.id] if self.curriculum.patterns else listing.order

    @functools.cached_property
    def detected_first(self) -> set[str]:
        """Every problem, unless the curriculum names a list."""
        name = self.curriculum.detected_first
        return self._lists[name] if name else set(self._places)

    @functools.cached_property
    def _patterns(self) -> dict[str, str]:
        return {name: each.name for each in self.curriculum.patterns for name in each.problems}

    @functools.cached_property
    def _lists(self) -> dict[str, set[str]]:
        return {name: set(ids) for name, ids in self.curriculum.lists.items()}

    @functools.cached_property
    def _last_order(self) -> int:
        return max(each.order for each in self.listings)

    @functools.cached_property
    def _places(self) -> dict[str, int]:
        return {each.id: place for place, each in enumerate(self.listings, 1)}


def catalogue_of(
    listings: list[Listing],
    broken_files: list[str],
    curriculum: Curriculum | None,
    curriculum_error: str | None = None,
) -> Catalogue:
    curriculum = curriculum or Curriculum(format=FORMAT)
    taught = [name for each in curriculum.patterns for name in each.problems]
    places = {name: place for place, name in enumerate(taught)}
    listings.sort(key=lambda each: (places.get(each.id, len(places)), each.order, each.id))
    return Catalogue(tuple(listings), tuple(broken_files), curriculum, curriculum_error)
