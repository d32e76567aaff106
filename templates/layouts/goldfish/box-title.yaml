# The game's name, as the box shows it.
- text: "{{ pack.title }}"
  style: heading
  size: {en: 24, ja: 32}
  min_size: 3
  colour: "{{ theme.ink if low_ink else '#ffd23f' }}"
  outline: "{{ 'none' if low_ink else theme.ink }}"
  balance: yes
