headline: "{name} has {pot} at stake"
rolled: "{name} rolls {die}."
held: "{name} holds."
score: "{name}: {score}"
unknown: Send `roll` or `hold`.
