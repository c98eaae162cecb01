#!/usr/bin/env python3
"""Prints searches.log: one invented day of searches, as user, yymmddhhmmss and query."""
import random

TOPICS = {
    range(6, 10): "weather traffic news train times coffee",
    range(10, 14): "lunch recipe stocks exchange rates printer driver",
    range(14, 18): "flights hotel jobs maps used cars",
    range(18, 23): "football scores movies pizza lyrics chess",
}
ANY_TIME = "cheap free best local pigeon racing loft today".split()

chance = random.Random(1997)
for _ in range(150):
    user = f"{chance.getrandbits(64):016X}"
    for start in sorted(chance.sample(range(6 * 3600, 22 * 3600), chance.choice([1, 1, 1, 2, 3]))):
        words = next(text.split() for hours, text in TOPICS.items() if start // 3600 in hours)
        second = start
        for _ in range(chance.randint(1, 5)):
            terms = [chance.choice(ANY_TIME)] * (chance.random() < 0.3)
            terms += chance.sample(words, chance.choice([0, 1, 1, 1, 1, 2, 2, 2]))
            stamp = f"970916{second // 3600:02}{second // 60 % 60:02}{second % 60:02}"
            print(user, stamp, " ".join(terms), sep="\t")
            second += chance.randint(5, 240)
