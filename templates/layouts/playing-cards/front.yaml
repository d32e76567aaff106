let:
  ink: "{{ theme.red if suit in ('hearts', 'diamonds') else theme.black }}"
  robe: "{{ theme.red if suit in ('hearts', 'diamonds') else theme.robe }}"
draw:
  # The upper half, and then the same upside down.
  - repeat: [0, 180]
    as: angle
    direction: over
    draw:
      - rotate: "{{ angle }}"
        group:
          - when: rank != "Joker"
            group:
              - {text: "{{ rank }}", box: [3, 3, 11.5, 12], size: 29, min_size: 14, bold: yes, leading: 1, wrap: no, letter_spacing: -1, colour: "{{ ink }}", align: center, valign: middle}
              - {image: "{{ suit }}", box: [4.5, 15, 8.5, 8.5], colour: "{{ ink }}"}
          - when: rank == "Joker"
            text: "J\nO\nK\nE\nR"
            box: [3, 4, 8, 32]
            size: 15
            bold: yes
            leading: 1
            colour: "{{ ink }}"
            align: center
          - when: rank in values.courts
            group:
              - {shape: rect, box: [15, 9, 100% - 30, 50% - 9], fill: "{{ theme.court }}"}
              - {image: "art/{{ values.courts[rank] }}.svg", box: [15, 9, 100% - 30, 50% - 9], colour: "{{ robe }}", valign: bottom}
  - {shape: rect, box: [15, 9, 100% - 30, 100% - 18], stroke: "{{ ink }}", stroke_width: 0.4, when: rank in values.courts}
  - {image: "{{ suit }}", box: [50% - 15, 50% - 15, 30, 30], colour: "{{ ink }}", when: rank == "A"}
  - {image: art/joker.svg, box: [11, 20, 100% - 22, 100% - 40], colour: "{{ robe }}", when: rank == "Joker"}
  - repeat: values.pips.get(rank | string, [])
    as: pip
    direction: over
    draw:
      - image: "{{ suit }}"
        box: ["{{ 15.5 + pip[0] | int * 0.215 }}", "{{ 13 + pip[1] | int * 0.519 }}", 11, 11]
        rotate: "{{ 180 if pip[1] | int > 50 else 0 }}"
        colour: "{{ ink }}"
