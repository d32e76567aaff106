# The ready-made units: an ordinary roster. A scenario takes one by its id.
# Each keeps 10 MP or more in hand, for its player to spend or for a pack that raises a price.
- {id: Serval, name_ja: サーバル, kind: friend, portrait: serval, has: [claw, flurry, jump, swift, feather, unleash, bun, bun, curry]}
- {id: Lion, name_ja: ライオン, kind: friend, portrait: lion, has: [great_claw, smash, flurry, unleash, toughness, bun, curry]}
- {id: Moose, name_ja: ヘラジカ, kind: friend, portrait: moose, has: [horn, kick, charge, unleash, precision, swift, bun, curry]}
- {id: Ibis, name_ja: トキ, kind: friend, portrait: ibis, has: [kick, flight, song, serenade, stone, feather, decoy, bun, curry]}
- {id: Owl, name_ja: フクロウ, kind: friend, portrait: owl, has: [great_claw, flurry, flight, precision, stone, decoy, bun, curry]}
- {id: Otter, name_ja: カワウソ, kind: friend, portrait: otter, has: [claw, seawater, stone, jump, swift, feather, decoy, bun, curry]}
- {id: Hippo, name_ja: カバ, kind: friend, portrait: hippo, has: [horn, smash, seawater, toughness, unleash, bun, bun]}
- {id: Fox, name_ja: キツネ, kind: friend, portrait: fox, has: [claw, flurry, stone, jump, swift, feather, decoy, bun, curry]}
- {id: Bear, name_ja: ヒグマ, kind: friend, portrait: bear, has: [horn, great_claw, smash, unleash, toughness, bun, curry]}
- {id: Wolf, name_ja: オオカミ, kind: friend, portrait: wolf, has: [kick, flurry, song, swift, precision, unleash, bun, bun, curry]}
- {id: Penguin, name_ja: ペンギン, kind: friend, portrait: penguin, has: [kick, serenade, seawater, song, toughness, decoy, bun, bun, curry]}
- {id: Raccoon, name_ja: アライグマ, kind: friend, portrait: raccoon, has: [claw, flurry, seawater, stone, toughness, swift, bun, bun, curry]}
- {id: Ranger, name_ja: レンジャー, kind: human, portrait: ranger, has: [seawater, decoy, lucky_beast, bun, bun, bun, curry]}
- {id: Guide, name_ja: ガイド, kind: human, portrait: guide, has: [seawater, decoy, lucky_beast, bun, bun, bun, bun]}
