# An aid has the other aid on its back.
- {shape: rect, box: bleed, fill: "{{ theme.aid_border }}"}
- {include: layouts/goldfish/leader.yaml, when: kind == "leader"}
- {include: layouts/goldfish/aid-round.yaml, when: kind == "scoring"}
- {include: layouts/goldfish/aid-scoring.yaml, when: kind == "aid"}
