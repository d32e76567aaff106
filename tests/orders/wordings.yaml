# More wordings, model-labelled: by position and sender, and then by the plain orders that they mean. Null is never applied.
positions:
  heal:
    game: goldfish
    players: [Aki, Ben, Cho]
    setup:
      monsters: [M17, M07, M15, M24, M12, M20, M21, M01, M02, M03]
      leader: Aki
      facing: {Ben: [{id: M07, wounds: 2}]}
      deals: [{Aki: ○□△◇♥★, Ben: ○□△◇♥★, Cho: ○□△◇♥★}]
    before: [[Ben, forget star], [Cho, forget star], [Aki, fight M17; stop]]
  open:
    game: friends
    players: [Aki, Ben, Dai]
    setup:
      map: {columns: 12, rows: 8, obstacles: [], springs: [A8]}
      ceruleans_by: Dai
      units:
        - {id: Serval, name_ja: サーバル, kind: friend, player: Aki, at: B2, hp: 4, has: [claw, jump, stone, bun, feather, smash]}
        - {id: Rhino, name_ja: シロサイ, kind: friend, player: Ben, at: B5, has: [horn, charge, decoy, curry]}
        - {id: Owl, name_ja: コノハ, kind: friend, player: Ben, at: B7, has: [kick, flight, song, serenade]}
        - {id: Fennec, name_ja: フェネック, kind: friend, player: Ben, at: A2, hp: 0, has: [claw]}
        - {id: small1, kind: small, at: D2}
        - {id: medium1, kind: medium, at: E5}
        - {id: large1, kind: large, at: H5}
wordings: {}
