- {image: art/challenge-back.svg, box: bleed, fit: cover, when: not low_ink}
- when: low_ink
  group:
    - {shape: rect, style: frame}
    - {image: bang, box: [32, 13, 24, 24]}
    - {text: {en: CHALLENGE, ja: チャレンジ}, box: [10, 40, 68, 10], size: 16, style: heading}
