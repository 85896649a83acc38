from dataclasses import dataclass, field


@dataclass
class Course:
    number: int
    outstanding: int = 0
    leads_to: list["Course"] = field(default_factory=list)

    def require(self, other: "Course") -> None:
        other.leads_to.append(self)
        self.outstanding += 1

    def complete(self):
        """Yield the courses that finishing this one opens up."""
        for course in self.leads_to:
            course.outstanding -= 1
            if course.outstanding == 0:
                yield course


def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    catalog = [Course(i) for i in range(num_courses)]
    for a, b in prerequisites:
        catalog[a].require(catalog[b])

    open_now = [c for c in catalog if c.outstanding == 0]
    transcript = []
    while open_now:
        course = open_now.pop()
        transcript.append(course.number)
        open_now.extend(course.complete())

    return transcript if len(transcript) == len(catalog) else []
