# A round, the score or the leader's marker. Each is on some front, since backs may be left out.
- {shape: rect, box: bleed, fill: "{{ theme.aid_border }}"}
- {include: layouts/goldfish/leader.yaml, when: kind == "leader"}
- {include: layouts/goldfish/aid-round.yaml, when: kind == "aid"}
- {include: layouts/goldfish/aid-scoring.yaml, when: kind == "scoring"}
