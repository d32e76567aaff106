players: アキ ケン ミオ
bang: ！
hands: みんなの手札（？は忘れた技）
calls: 指名した順番
afterwards: "{name}の前に残る魔物"
hit: あたり
missed: はずれ
chip: チップ
deck: 山札
first: さいしょの魔物
techniques: 技カード
chips: チップ
leader: リーダー
member: 隊員
clockwise: 左どなりへ交代
hand: 隊員の手札
forgotten: 忘れた技
