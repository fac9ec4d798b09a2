# Model-written.

title: テキストの比較一覧
against: 各テキストを最初の{name}と比べる。
clause: 条項
unrecognised: 判別できない条項
nothing: 該当する文はない。
faults: 不備
faults_of: '{name}の不備'
no_plain_fault: "例には見つからなかった。規定の空白は探索していない。"
no_fault: 見つからなかった
limits: 調べた範囲
no_search: 探索はしていない。盤面は同梱のものである。
first_unreviewed: 最初のテキスト{name}に未確認の文があるため、盤面は示せない。
unsettled:
  one: 意味の違い{count}件には盤面がなく、結果に影響しないかどうかも分かっていない。
  many: 意味の違い{count}件には盤面がなく、結果に影響しないかどうかも分かっていない。
audited:
  partly: '{names}については不備の探索が終わらなかったため、ほかにもある可能性がある。'
  not_searched: '{names}については、例と欠けている条項だけを確認した。規定の空白、矛盾、重複は探索していない。'
  unreviewed: '{names}には未確認の文があるため、それによるプレイはしていない。該当する文は`pyengine read`で確認できる。'
change:
  same: 同じ内容
  moved: 同じ内容
  editorial: 表現や例が違う
  meaning: 内容が違う
  added: こちらにある
  removed: 欠けている
  unreviewed: 未確認
  absent: –
point:
  shown: 違いが現れる盤面
  harmless: 範囲内では結果は変わらない。
  undecided: 探索は盤面も証明も得られずに終わった。
  not_searched: これを示す同梱の盤面はなく、盤面の探索もしていない。
fault:
  omitted: "原文の{original}の一部が欠けている：{topics}。"
  gap: 規定のない問題がある（{topic}）。別の版はこう答える：{says}
  conflict: 次の規定は同じものに異なる結果を与える（{topic}）：{says}
  redundant: 範囲内では、これがなくても結果は変わらない（{topic}）：{says}
example:
  other: 例。
  aura: 例：コントロールを得るオーラはオーナーとともに去り、クリーチャーが去れば墓地に置かれる。
  borrowed: 例：借りたクリーチャーは、借り手が去ると元に戻る。
  bribery-2005: 例：奪われたクリーチャーは、どちらが去ってもゲームから離れる。
  bribery-2006: 例：奪われたクリーチャーはオーナーとともに去り、奪った側が去れば取り除かれる。
  bribery-2009: 例：奪われたクリーチャーはオーナーとともに去り、奪った側が去れば追放される。
  bribery-ja: 例：奪われたクリーチャーは奪った側とともに去り、オーナーが去れば追放される。
  chamber-2005: 例：去るプレイヤーが発生源を持っていた間に出たトークンも去る。
  chamber-2009: 例：去るプレイヤーのコントロール下で出たトークンだけが去る。
  chamber-fr: 例：去るプレイヤーのパーマネントがこれまでに出したトークンはすべて去る。
  slide-2005: 例：去ったプレイヤーの遅延誘発型能力はゲームから離れる。
  slide-2008: 例：去ったプレイヤーの遅延誘発型能力はスタックに置かれない。
