from dataclasses import dataclass, field


@dataclass
class Crate:
    fresh: set = field(default_factory=set)
    contagious: set = field(default_factory=set)

    @classmethod
    def from_grid(cls, grid):
        crate = cls()
        for y, row in enumerate(grid):
            for x, code in enumerate(row):
                if code:
                    (crate.fresh if code == 1 else crate.contagious).add((x, y))
        return crate

    def exposed(self, x, y):
        return not self.contagious.isdisjoint({(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)})

    def tick(self) -> bool:
        """Advance a minute. False if nothing changed."""
        self.contagious = {pos for pos in self.fresh if self.exposed(*pos)}
        self.fresh -= self.contagious
        return bool(self.contagious)


def spreading_rot(grid: list[list[int]]) -> int:
    crate = Crate.from_grid(grid)
    age = 0
    while crate.tick():
        age += 1
    return -1 if crate.fresh else age
