"""Discord's shards, and which of them one process serves."""

from dataclasses import dataclass

# The bits of an id below its timestamp, which Discord leaves out when it picks a server's shard.
LOW_BITS = 22


@dataclass(frozen=True)
class Shards:
    count: int = 1
    served: tuple[int, ...] = (0,)

    @classmethod
    def all_of(cls, count: int) -> "Shards":
        return cls(count, tuple(range(count)))

    @property
    def shared(self) -> bool:
        """Whether other processes serve some of them."""
        return len(self.served) < self.count

    @property
    def share(self) -> float:
        return len(self.served) / self.count

    def of(self, guild: int) -> int:
        return (guild >> LOW_BITS) % self.count

    def serves(self, guild: int) -> bool:
        return self.of(guild) in self.served

    def only(self, shard: int) -> "Shards":
        return Shards(self.count, (shard,))

    def others(self) -> "Shards":
        return Shards(self.count, tuple(s for s in range(self.count) if s not in self.served))

    def __str__(self) -> str:
        return f"{', '.join(map(str, self.served))} of {self.count}"


WHOLE = Shards()
