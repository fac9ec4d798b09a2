# Words that give a text its structure. They are needed before its language is known. Each is a regular expression.

example: [example, ejemplo, exemple, 例如, 例, beispiel, esempio, exemplo, voorbeeld, przykład, пример, 예시, 예, 範例]
rule: ['rules?', 'reglas?', 'r[èeé]gles?', 'regeln?', 'regol[ae]', 'regras?', 'правил[оаеу]?', ルール, 规则, 規則, 규칙, cr, §]
pointing: [see, and, or, 'v[ée]ase', ver, voir, et, ou, y, to, a, à, de, siehe, und]
furniture: ['sub-?rules', subreglas, 'sous-r[èe]gles', 'general(?=\s+(?:A |Unlike))']
back_matter: [glossary, glosario, glossaire, 用語集, credits]

# The commonest words of the rule in each language. Only a language with a file of its own here has cues.
languages:
  en: '\b(?:the|players?|games?|that|if|is|of|and|who|it|would|has|their|they|when|this|see|rule|are|with)\b'
  es: '\b(?:el|los|las|jugador(?:es)?|juegos?|partida|que|si|un|una|del|ese|esa|no|de|la|se|y|cuando|su|en)\b'
  fr: '\b(?:les?|joueurs?|partie|qui|si|une?|ce|est|pas|de|la|des|du|ne|et|dans|il|sont|au|par|règle|voir)\b'
  ja: '[ぁ-ヿ]+[\u4e00-\u9fff]{0,2}'
  de: '\b(?:der|die|das|spielers?|spiel|partie|wenn|falls|ein|eine|nicht|und|hat|wird|ist|den)\b'
  it: '\b(?:il|giocator[ei]|partita|gioco|che|se|un|una|non|di|la|della|quel|viene|quando|è)\b'
  pt: '\b(?:o|os|jogador(?:es)?|jogos?|partida|que|se|um|uma|não|de|do|da|ele|quando|é|aquele|em)\b'
  ca: '\b(?:el|els|jugadors?|joc|partida|que|si|un|una|del|aquest|no|de|la|es|i|quan|amb|seu|objectes?|torn)\b'
  nl: '\b(?:de|het|spelers?|spel|als|een|niet|die|dat|van|wordt|en|heeft)\b'
  ru: '[а-яё]+'
  ko: '[가-힣]+'
  zh: '[\u4e00-\u9fff]+'
