# Model-translated. en.ftl has the context and the limits of each message.

language-name = Português

board-place = { $board ->
    [top-left] superior esquerdo
    [top-middle] superior central
    [top-right] superior direito
    [middle-left] central esquerdo
   *[centre] central
    [middle-right] central direito
    [bottom-left] inferior esquerdo
    [bottom-middle] inferior central
    [bottom-right] inferior direito
}
square-place = { $square ->
    [top-left] superior esquerda
    [top-middle] superior central
    [top-right] superior direita
    [middle-left] central esquerda
   *[centre] central
    [middle-right] central direita
    [bottom-left] inferior esquerda
    [bottom-middle] inferior central
    [bottom-right] inferior direita
}
    .board = { $square ->
        [top-left] superior esquerdo
        [top-middle] superior central
        [top-right] superior direito
        [middle-left] central esquerdo
       *[centre] central
        [middle-right] central direito
        [bottom-left] inferior esquerdo
        [bottom-middle] inferior central
        [bottom-right] inferior direito
    }

percival = Percival
player-number = Jogador { $number }
classic = Clássico
ultimate = Super
two-players = Dois jogadores
by-message = Por mensagem
level-gentle = Manso
level-steady = Firme
level-sharp = Afiado
level-ladder = Escada
rung-number = Degrau { $rung }
marker-x = X
marker-o = O
marker-star = Estrela
marker-moon = Lua
marker-leaf = Folha
marker-fish = Peixe
colour-red = Vermelho
colour-blue = Azul
colour-cream = Creme
colour-black = Preto
colour-green = Verde
colour-yellow = Amarelo
colour-sky = Celeste
colour-pink = Rosa
rules-standard = Padrão
rules-last-mark = Última marca
rules-most-boards = Maioria
rules-standard-summary = Comece onde quiser. Um tabuleiro pequeno cheio e sem linha não é de ninguém. Se ninguém alinhar três tabuleiros, dá empate.
rules-last-mark-summary = Comece no tabuleiro central. Um tabuleiro pequeno cheio e sem linha é de quem o encheu. Se ninguém alinhar três tabuleiros, dá empate.
rules-most-boards-summary = Comece onde quiser. Um tabuleiro pequeno cheio e sem linha não é de ninguém. Se ninguém alinhar três tabuleiros, vence quem tiver mais.
date = { $day } { $month ->
    [1] jan.
    [2] fev.
    [3] mar.
    [4] abr.
    [5] maio
    [6] jun.
    [7] jul.
    [8] ago.
    [9] set.
    [10] out.
    [11] nov.
   *[12] dez.
} { $year }
wins = { $count ->
    [0] { $count } vitórias
    [one] { $count } vitória
   *[other] { $count } vitórias
}
count-games = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
count-moves = { $count ->
    [one] { $count } jogada
   *[other] { $count } jogadas
}

board-title = Tabuleiro
undo = Desfazer
hint = Dica
menu = Menu
review = Revisão
play-again = De novo
back-to-review = Voltar à revisão
restart = Reiniciar
pause = Pausa
tool-help = Ajuda
tool-sound = Som
tool-fullscreen = Tela cheia
plate-draws = Velhas
plate-draws-spoken = Empates: { $count }
plate-spoken = { $name }, com { $marker }: { $score }

status-thinking = Percival está pensando…
status-looking = Percival procura uma dica…
status-your-turn = Sua vez.
status-practice-turn = Treino: sua vez.
status-turn = Vez de { $name }.
status-you-win = Você venceu!
status-percival-wins = Percival venceu.
status-wins = { $name } venceu!
status-draw = Deu empate.
status-was-practice = Foi só um treino.
status-rung-up = Subiu ao degrau { $rung }!
status-rung-down = A próxima: degrau { $rung }.
status-board-count = { $count ->
    [one] { $count } tabuleiro a { $other }.
   *[other] { $count } tabuleiros a { $other }.
}
high-score-moves = { $count ->
    [one] Recorde: { $count } jogada!
   *[other] Recorde: { $count } jogadas!
}
high-score-unbeaten = Recorde: { $count } sem perder!
high-score-streak = Recorde: série de { $count }!
play-in-board = Jogue no tabuleiro { board-place }.
play-anywhere = Jogue em um tabuleiro aceso.
refusal-wrong-board = Aí não. Jogue no tabuleiro { board-place }.
refusal-board-closed = Esse tabuleiro está fechado. Jogue em um aceso.
refusal-square-taken = Essa casa está ocupada.
refusal-game-over = Esta partida acabou.
refusal-percivals-turn = Um momento: é a vez do Percival.

played-classic = { $who ->
    [you] Você jogou na casa { square-place }.
   *[other] { $name } jogou na casa { square-place }.
}
played-ultimate = { $who ->
    [you] Você jogou no tabuleiro { board-place }, casa { square-place }.
   *[other] { $name } jogou no tabuleiro { board-place }, casa { square-place }.
}
played-and-won = { $who ->
    [you] Você jogou no tabuleiro { board-place }, casa { square-place }, e o ganhou.
   *[other] { $name } jogou no tabuleiro { board-place }, casa { square-place }, e o ganhou.
}
hint-at-classic = Dica: casa { square-place }.
hint-at-ultimate = Dica: tabuleiro { board-place }, casa { square-place }.
percival-says = Percival diz: { $line }
undone = Desfeito.
restarted = Partida reiniciada. Desfazer traz a anterior de volta.

new-game = Nova partida
games = Partidas
puzzles = Desafios
statistics = Estatísticas
menu-rules = Regras
copy-game = Copiar partida
paste-game = Colar partida
paused = Em pausa
paused-text = Sem pressa. Percival é bom em ficar parado.
resume = Continuar
reset-score = Zerar o placar
reset-score-title = Zerar o placar?
reset-score-text = O placar entre { $one } e { $two } volta a zero. As estatísticas e os recordes ficam.
reset-all = Zerar tudo…
reset-all-title = Zerar tudo?
reset-all-text = Isso apaga os resultados, os degraus e as partidas terminadas de todos. Dá para desfazer até você fechar as Estatísticas.
reset-confirm = Zerar
reset-keep = Manter

games-all = Todas
games-everyone = Todo mundo
games-none = Ainda não há partidas aqui. Todas as que você jogar ficam guardadas.
games-players = { $one } e { $two }
games-unfinished = { $count ->
    [one] Em andamento, { $count } jogada
   *[other] Em andamento, { $count } jogadas
}
games-won = { $name } venceu
games-drawn = Empate
games-practice = Treino
games-copy = Copiar
games-delete = Apagar
games-deleted = Apagada.
games-newer = Partidas mais novas
games-older = Partidas mais antigas
previous-player = Jogador anterior
next-player = Próximo jogador
back-up = Fazer backup
restore = Restaurar

statistics-results = Resultados
statistics-progress = Progresso
statistics-high-scores = Recordes
statistics-of = Resultados de { $name }.
tally = Vitórias: { $won }, empates: { $drawn }, derrotas: { $lost }
tally-assisted = Com ajuda, vitórias: { $won }, empates: { $drawn }, derrotas: { $lost }
streak-wins = série { $streak }, melhor { $best }
streak-unbeaten = sem perder { $streak }, melhor { $best }
table-streak = Maior série de vitórias
table-unbeaten = Maior série sem perder
table-quickest = Vitória em menos jogadas
table-empty = Ninguém ainda.
table-empty-assisted = Ninguém ainda. Partidas com dica ou jogada desfeita não contam.
progress-rung = Escada: degrau { $rung } de { $top }
progress-no-rungs = Escolha Escada como nível do Percival. Vencendo, você sobe.
progress-accuracy = Precisão
progress-accuracy-latest = Precisão: { $accuracy }% na última vez
progress-no-accuracy = Revise uma partida para ver como você jogou.
progress-chart-spoken = { $count ->
    [one] Um gráfico com um ponto, em { $last }.
   *[other] Um gráfico com { $count } pontos, de { $first } a { $last }.
}

game-copied = A partida foi copiada e está pronta para enviar.
nothing-to-copy = Ainda não há partida para copiar.
copy-failed = Não foi possível copiar a partida.
paste-failed = Não foi possível ler a área de transferência.
pasted-over = Partida colada. Desfazer traz a anterior de volta.
practice-side = Desta vez você joga com { $marker }.
game-forked = Outra janela fez uma jogada diferente. As duas partidas estão em Partidas.
backup-made = O backup está pronto.
backup-made-at = O backup foi salvo como { $path }.
file-failed = Não deu certo: { $cause }
restore-done = { $count ->
    [0] Backup restaurado.
    [one] Backup restaurado, com mais { $count } partida.
   *[other] Backup restaurado, com mais { $count } partidas.
}
restore-nothing-new = Tudo o que há nesse backup já está aqui.
restore-newer = Esse backup é de uma versão mais nova do jogo. Nada foi mudado.
restore-refused = Nada foi mudado.
storage-nearly-full = Este navegador está quase sem espaço. Use Fazer backup em Partidas e apague algumas.

saving-again = O jogo voltou a salvar. Nada se perdeu.
fault-disk-full = Sem salvar: o disco está cheio. Você pode continuar jogando.
fault-read-only = Sem salvar: a pasta de dados é somente leitura. Você pode continuar jogando.
fault-not-a-folder = Sem salvar: a pasta de dados é um arquivo. Você pode continuar jogando.
fault-not-a-file = Sem salvar: { $file } não é um arquivo. Você pode continuar jogando.
fault-unreadable = Sem salvar: não há permissão para ler { $file }. Você pode continuar jogando.
fault-locked = Sem salvar: outra janela bloqueou os dados. Você pode continuar jogando.
fault-storage-blocked = Sem salvar: o navegador bloqueou o armazenamento. Você pode continuar jogando.
fault-storage-full = Sem salvar: o navegador está sem espaço. Use Fazer backup em Partidas e apague algumas.
fault-newer-version = Sem salvar: os dados são de uma versão mais nova do jogo. Você pode continuar jogando.
fault-other = Sem salvar: { $cause }. Você pode continuar jogando.
damage-empty = O arquivo salvo está danificado: está vazio.
damage-cut-short = O arquivo salvo está danificado: está incompleto.
damage-not-text = O arquivo salvo está danificado: não é texto UTF-8.
damage-not-a-save = O arquivo está danificado ou não é deste jogo.
damage-too-deep = O arquivo salvo está danificado: tem níveis demais.
damage-too-large = O arquivo salvo está danificado: passa de { $limit } MB.
damage-not-json = O arquivo salvo está danificado: a linha { $line } não é JSON válido.
damage-wrong-value = O arquivo salvo está danificado: “{ $key }” tem um valor errado.
damage-bad-move = O arquivo salvo está danificado: a jogada { $number }, “{ $text }”, não vale.
save-mended = O que deu para ler foi recuperado, e o original ficou como { $file }.

subtitle = Jogo da velha
play = Jogar
continue = Continuar
your-name = Seu nome
friends-name = Nome do rival
player-name = Nome do jogador { $number }
learn-ultimate-button = Aprenda o super
rule-set-button = Regras: { $rules }

settings = Ajustes
settings-game = Jogo
settings-comfort = Conforto
start-now = Nova partida
settings-game-label = Sua próxima partida
settings-opponent = Com quem você joga
rung-of = Degrau { $rung } de { $top }
rung-down = Degrau anterior
rung-up = Próximo degrau
ladder-explained = Venceu, sobe. Perdeu, desce.
settings-starter = Quem começa
starter-you = Você
starter-percival = Percival
starter-turns = Revezar
settings-rules = Regras do super
settings-name = Nome
settings-marker = Marca
settings-colour = Cor
settings-swap = Escolha o mesmo que o outro jogador, e vocês trocam.
settings-percivals-look = Percival também usa esta marca e esta cor.
settings-look = Imagem
look-porch = A varanda
large-and-clear = Grande e nítido
sound-off = Sem som
sound-on = Com som
settings-motion = Movimento
motion-full = Normal
motion-reduced = Reduzido
motion-by-system = Seu aparelho pede menos movimento, então as coisas esmaecem e não se movem.
motion-explained = Com movimento reduzido, as coisas esmaecem e não se movem.
settings-language = Idioma
language-of-device = O do aparelho

card-close = Fechar
card-previous-page = Página anterior
card-next-page = Próxima página
card-page = Página { $number } de { $pages }

square-name = { $board ->
    [none] casa { square-place }
   *[other] casa { square-place } do tabuleiro { board-place }
}
square-label = { square-name }, { $mark ->
    [empty] vazia
   *[other] { $mark }
}
square-label-won = { square-label }, tabuleiro ganho por { $owner }
square-label-tied = { square-label }, tabuleiro empatado
square-prompt = Agora aperte o número da casa.
board-tag-free-move = Jogada livre

hint-wins-classic = Jogue aqui para alinhar três e vencer.
hint-wins-line = Assim você alinha três tabuleiros e vence a partida.
hint-wins-count = Assim você fecha o último tabuleiro e vence por ter mais.
hint-fork = Ameaça dupla: dois jeitos de vencer, e só dá para bloquear um.
hint-forced-win = { $count ->
    [one] Comece aqui e a vitória é certa em { $count } jogada.
   *[other] Comece aqui e a vitória é certa em até { $count } jogadas. Eu contei.
}
hint-last-stand = Se o rival não errar, tudo perde. Tente esta e torça por um deslize.
hint-last-stand-block = Se o rival não errar, tudo perde. Bloqueie aqui e torça por um deslize.
hint-last-stand-only = Se o rival não errar, tudo perde, e só resta esta jogada.
hint-wins-board-then-game = Ganhe o tabuleiro { board-place }; depois o { square-place.board } decide a partida.
hint-wins-board = Três em linha: o tabuleiro { board-place } é seu.
hint-wins-board-last-mark = Com a última marca, o tabuleiro { board-place } é seu.
hint-blocks-classic = Bloqueie aqui, ou essas duas viram três em linha.
hint-blocks-game = Isso bloqueia uma linha no tabuleiro { board-place } que custaria a partida.
hint-blocks-board = Isso bloqueia a linha do rival no tabuleiro { board-place }.
hint-only-move = É a sua única jogada.
hint-only-defence = Só esta serve: com qualquer outra, o rival vence na hora.
hint-holds-draw = Comece aqui, jogue com cuidado, e não dá para perder.
hint-holds-draw-lines = Esta casa está em { $count } linhas abertas. Com cuidado, não dá para perder.
hint-earns-board = Toda resposta no tabuleiro { board-place } deixa você ganhar um tabuleiro.
hint-sacrifice-board = Ofereça o tabuleiro { board-place }: se o rival pegar, você pode ganhar outro.
hint-sacrifice-free-move = Ofereça o tabuleiro { board-place }: se o rival pegar, sua jogada é livre.
hint-double-threat = Assim você tem mais de um jeito de ganhar o tabuleiro { board-place }.
hint-threat-classic = Duas em linha: o rival vai ter que bloquear.
hint-threat = Duas em linha: você ameaça ganhar o tabuleiro { board-place }.
hint-harmless-board = Mande o rival ao tabuleiro { board-place }, que não lhe dá linha nenhuma.
hint-safe-send = Assim o rival não pode ganhar agora o tabuleiro { board-place }.
hint-limits-replies = { $count ->
    [one] No tabuleiro { board-place }, { $count } resposta deixaria você ganhar um tabuleiro.
   *[other] No tabuleiro { board-place }, { $count } respostas deixariam você ganhar um tabuleiro.
}
hint-spoils-lines = { $count ->
    [one] Isso corta { $count } linha do rival no tabuleiro { board-place }.
   *[other] Isso corta { $count } linhas do rival no tabuleiro { board-place }.
}
hint-open-lines = Esta casa está em { $count } linhas que ainda podem lhe dar o tabuleiro { board-place }.
hint-side-board = Mande o rival ao tabuleiro { board-place }: ele só está em duas linhas grandes.
hint-no-pair = No tabuleiro { board-place } o rival não alinha duas. Em outro, alinharia.
hint-fresh-board = O rival não tem marca no tabuleiro { board-place }, então não alinha duas.
hint-best-found = Não tenho um motivo simples. É a melhor jogada que eu acho.

review-title = Revisão
review-working = Estou revendo a partida. Percorra as jogadas enquanto eu penso.
review-tidy-heading = Uma partida limpa
review-tidy = Não vejo um momento decisivo. Percorra e confira.
review-start-heading = O tabuleiro vazio
review-start = Ninguém errou ainda.
review-move = Jogada { $number }: { review-verdict }
review-move-unseen = Jogada { $number }
review-verdict = { $verdict ->
    [turning-point] decisiva
    [missed-win] dava para vencer
    [slower-win] vence mais tarde
    [already-lost] já perdida
    [forced] forçada
    [best] a melhor
   *[sound] sem dano
    [slip] um deslize
    [mistake] um erro
    [blunder] erro grave
}
review-unseen = Ainda não cheguei a esta.
review-played = { $mover ->
    [you] Você jogou na { square-name }.
    [me] Eu joguei na { square-name }.
   *[friend] { $marker } jogou na { square-name }.
}
review-better = Era melhor a { square-name }.
review-reply = A melhor resposta é a { square-name }.
review-missed-win = { $count ->
    [one] Dava para vencer em { $count } jogada.
   *[other] Dava para vencer em { $count } jogadas.
}
review-slower-win = { $count ->
    [one] Também vence, mas dava para vencer em { $count } jogada.
   *[other] Também vence, mas dava para vencer em { $count } jogadas.
}
review-already-lost = A partida já estava perdida desde a jogada { $number }.
review-forced = Não havia outra jogada.
review-best = Não acho nada melhor.
review-sound = Não é a minha preferida, mas a diferença é pequena.
review-won = { $mover ->
    [you] Você venceu a partida.
    [me] Eu venci a partida.
   *[friend] { $marker } venceu a partida.
}
review-drawn = Esta jogada terminou a partida em empate.
review-allowed-most-boards = { $mover ->
    [you] Esta jogada me deixou com mais tabuleiros.
    [me] Esta jogada deixou você com mais tabuleiros.
   *[friend] Esta jogada deixou { $rival } com mais tabuleiros.
}
review-allowed-win-at-once = { $mover ->
    [you] Esta jogada me deixou vencer na hora.
    [me] Esta jogada deixou você vencer na hora.
   *[friend] Esta jogada deixou { $rival } vencer na hora.
}
review-allowed-win = { $mover ->
    [you] Esta jogada me deu vitória certa em { review-moves }.
    [me] Esta jogada deu a você vitória certa em { review-moves }.
   *[friend] Esta jogada deu a { $rival } vitória certa em { review-moves }.
}
review-moves = { $count ->
    [one] { $count } jogada
   *[other] { $count } jogadas
}
review-allowed-draw = { $mover ->
    [you] Esta jogada me deixou forçar o empate.
    [me] Esta jogada deixou você forçar o empate.
   *[friend] Esta jogada deixou { $rival } forçar o empate.
}
review-allowed-board = { $mover ->
    [you] Esta jogada me deixou pegar o tabuleiro { board-place }.
    [me] Esta jogada deixou você pegar o tabuleiro { board-place }.
   *[friend] Esta jogada deixou { $rival } pegar o tabuleiro { board-place }.
}
review-allowed-free-move = { $mover ->
    [you] Esta jogada me deixou escolher o tabuleiro.
    [me] Esta jogada deixou você escolher o tabuleiro.
   *[friend] Esta jogada deixou { $rival } escolher o tabuleiro.
}
review-allowed-reply = { $mover ->
    [you] Esta jogada me deu uma boa resposta.
    [me] Esta jogada deu a você uma boa resposta.
   *[friend] Esta jogada deu a { $rival } uma boa resposta.
}
review-show-better = A estrela mostra uma jogada melhor.
review-show-win = A estrela mostra onde.
review-show-first-choice = A estrela mostra a minha: a { square-name }.
review-show-reply = O anel de folhas mostra a melhor resposta.
review-chance-fell = { $mover ->
    [you] Suas chances caíram de { $before }% para { $after }%.
    [me] Minhas chances caíram de { $before }% para { $after }%.
   *[friend] As chances de { $marker } caíram de { $before }% para { $after }%.
}
review-chance = { $mover ->
    [you] Suas chances eram de { $after }%.
    [me] Minhas chances eram de { $after }%.
   *[friend] As chances de { $marker } eram de { $after }%.
}
review-graph = Gráfico, jogada { $number }: { review-verdict }, { $name } com { $percent }%
review-graph-unseen = Gráfico, jogada { $number }: ainda não vista
caption-spoken = { $heading }. { $sentences }

percival-greets-plain = { $line ->
    [1] Oi! Vamos jogar.
    [2] Que bom que você veio.
    [3] Sem pressa.
    [4] Divirta-se!
   *[5] Vamos começar?
}
percival-greets-dry = { $line ->
    [1] Boa noite.
    [2] Bela noite para isso.
    [3] Os peixes podem esperar.
    [4] Sinta-se em casa.
   *[5] Quando quiser.
}
percival-greets-friends = { $line ->
    [1] Vou só olhar.
    [2] Boa sorte para vocês!
    [3] Não dou um pio.
    [4] Divirtam-se!
   *[5] Posso olhar?
}
percival-wins-plain = { $line ->
    [1] Boa tentativa! Outra?
    [2] Obrigado por jogar.
    [3] A próxima pode ser sua.
    [4] Foi divertido. De novo?
   *[5] Continue tentando!
}
percival-wins-dry = { $line ->
    [1] Por pouco. Mais uma?
    [2] Daqui se vê mais longe.
    [3] Pura sorte. Ou quase.
    [4] Obrigado pela partida.
   *[5] Paciência é o meu ofício.
}
percival-loses-plain = { $line ->
    [1] Você venceu! Parabéns!
    [2] Você ganhou de mim!
    [3] Muito bem!
    [4] Que partida boa!
   *[5] Você conseguiu!
}
percival-loses-dry = { $line ->
    [1] Bem jogado. De verdade.
    [2] Eu estava olhando um sapo.
    [3] Minhas penas vão superar.
    [4] Impecável.
   *[5] Que a garça não saiba.
}
percival-draws-plain = { $line ->
    [1] Ninguém venceu. De novo?
    [2] Deu velha!
    [3] Desta vez ninguém perdeu.
    [4] Empate. Boa partida!
   *[5] Sem vencedor. Mais uma?
}
percival-draws-dry = { $line ->
    [1] Vamos dividir.
    [2] Parelho como o lago.
    [3] Ninguém piscou.
    [4] Um resultado cordial.
   *[5] Nem uma onda entre nós.
}
percival-applauds = { $line ->
    [1] Muito bem!
    [2] Que partida boa!
    [3] Gostei de assistir.
    [4] Vocês jogaram bem.
   *[5] Viva!
}
percival-takes-board-plain = { $line ->
    [1] Esse tabuleiro é meu.
    [2] Peguei um!
    [3] Um tabuleiro para mim.
    [4] Ganhei esse tabuleiro.
   *[5] Fiquei com esse.
}
percival-takes-board-dry = { $line ->
    [1] Com licença.
    [2] Vou cuidar bem dele.
    [3] Uma pequena pescaria.
    [4] Perdoe o meu bico.
   *[5] Só este.
}
percival-loses-board-plain = { $line ->
    [1] Você pegou um!
    [2] Boa jogada!
    [3] Esse tabuleiro é seu.
    [4] Muito boa!
   *[5] Um tabuleiro para você.
}
percival-loses-board-dry = { $line ->
    [1] Ah.
    [2] Eu gostava daquele.
    [3] Anotado.
    [4] É justo.
   *[5] Eu tinha planos para ele.
}

lesson-task = { $lesson ->
    [1] Marquei em cima à direita, então você joga no tabuleiro de cima à direita. Tente.
    [2] A sua casa escolhe o meu tabuleiro. Mande-me para o de baixo à esquerda.
    [3] Três em linha ganham um tabuleiro pequeno. Ganhe o do centro.
    [4] Mandei você a um tabuleiro fechado: jogue em qualquer um aceso. Ganhe mais um.
   *[5] Três tabuleiros em linha vencem a partida. Ganhe o do meio à direita.
}
lesson-nudge = { $lesson ->
    [2] Isso me manda a outro tabuleiro. Tente a casa de baixo à esquerda.
    [3] Quase. Você tem duas na fileira de cima do tabuleiro do centro.
    [4] Quase. Você tem duas na fileira de baixo do tabuleiro do meio à esquerda.
   *[5] Quase. Você tem duas na fileira de cima do tabuleiro do meio à direita.
}
lesson-praise = { $lesson ->
    [1] Isso! O lampião sempre ilumina o tabuleiro onde jogar.
    [2] Lá vou eu! Cada jogada sua escolhe o meu próximo tabuleiro.
    [3] É seu! Agora esse tabuleiro está fechado. Ninguém joga mais ali.
    [4] Muito bem! Jogada livre é um presente. Tente não me dar nenhuma.
   *[5] Você venceu! E é só isso.
}

help-title = Ajuda
help-tab-rules = Regras
help-tab-strategy = Táticas
help-tab-controls = Controles
help-tab-credits = Créditos
help-learn = Aprenda o super
help-classic-heading = Clássico
help-classic-line = Cada um, na sua vez, marca uma casa vazia. Vence quem alinha três: de lado, de cima a baixo ou de canto a canto.
help-classic-draw = Se o tabuleiro enche e ninguém alinhou três, dá empate.
help-ultimate-heading = Super
help-ultimate-aim = Nove tabuleiros pequenos formam um grande. Ganhe três tabuleiros em linha para vencer.
help-ultimate-sending = A sua casa escolhe o próximo tabuleiro. Marque em cima à direita, e o jogo segue no tabuleiro de cima à direita.
help-ultimate-closing = Três em linha ganham um tabuleiro pequeno, que recebe a sua marca grande. Um tabuleiro ganho ou cheio fica fechado.
help-ultimate-free-move = Caiu num tabuleiro fechado? É jogada livre: jogue em qualquer um aceso.
help-rule-set = Suas regras: { $name }
help-next-rule-set = A partir da próxima: { $name }
help-build-heading = Vença, bloqueie, construa
help-build = Complete uma linha se puder. Se não, bloqueie a do rival. Ou pegue o centro ou um canto: eles estão em mais linhas.
help-fork = Ameaça dupla: dois jeitos de vencer de uma vez. No clássico só dá para bloquear um.
help-big-line-heading = Busque a linha grande
help-big-line = Um tabuleiro que está em muitas linhas vale mais. Se você tem dois em linha, vá atrás do terceiro.
help-sending-heading = Você escolhe onde o rival joga
help-sending = Cada jogada faz duas coisas: marca uma casa e escolhe o tabuleiro do rival. Olhe antes esse tabuleiro.
help-free-move-heading = Jogada livre é um presente
help-free-move = Se você mandar o rival a um tabuleiro fechado, ele joga onde quiser. Tente evitar.
help-reply-heading = Pense na resposta
help-reply = Veja para onde o rival pode mandar você. Às vezes vale ceder um tabuleiro para jogar naquele de que você precisa.
help-threats-heading = Nem toda ameaça dupla vence
help-threats = No super, dois jeitos de ganhar um tabuleiro só servem quando você joga lá. Um rival atento nunca manda você para lá.
help-practise-heading = Treine com o Percival
help-practise = Manso deixa passar coisas. Firme vê os seus deslizes. Afiado vê quase tudo. Peça uma dica para saber por que uma jogada é boa.
help-tap-term = Toque ou clique
help-tap = Marca uma casa ao soltar. Deslize para fora se mudar de ideia.
help-hover-term = Apontar ou segurar
help-hover = Mostra para onde essa casa mandaria o rival.
help-arrows-term = Setas
help-arrows = Andam pelas casas ou entre os botões.
help-enter-term = Enter, Espaço
help-enter = Marcam a casa ou apertam o botão.
help-digits-term = 1 a 9
help-digits = Essa casa, contando de cima à esquerda. Na jogada livre: tabuleiro, depois casa.
help-letters-term = U, H, P
help-letters = Desfazer, dica, pausa.
help-escape-term = Esc, Voltar
help-escape = Fecham um cartão, tiram uma dica ou abrem o menu.
help-tab-term = Tab
help-tab = Vai ao próximo botão. Com Shift, ao anterior.
help-clipboard-term = Ctrl+C, Ctrl+V
help-clipboard = Copiam a partida como texto ou colam uma.
help-restart-term = Reiniciar
help-restart = Recomeça na hora. Desfazer traz a partida de volta.
help-review-keys-term = Na revisão
help-review-keys = Esquerda e Direita andam uma jogada. Cima e Baixo vão de erro em erro. Toque numa marca ou no gráfico para pular, ou numa casa vazia para testá-la.
help-assisted = Uma partida com dica, análise ou jogada desfeita é contada à parte e não vale recorde.
help-about-heading = Cattail Landing { $version }
help-about = O código, as imagens, os sons e a esperteza do Percival foram feitos para este jogo. É software livre, sob a licença MIT ou Apache 2.0.
help-type-heading = Tipografia
help-type = Libertinus Serif, dos autores do projeto Libertinus, sob a SIL Open Font License 1.1.
help-built-heading = Feito com
help-built = Rust, macroquad, tiny-skia, serde, Project Fluent e outros softwares livres.
help-privacy-heading = Privacidade
help-privacy = Nomes, partidas e resultados ficam neste aparelho, a menos que você os envie. O jogo nunca usa a rede.

review-complete = A revisão terminou.
previous-move = Jogada anterior
next-move = Próxima jogada
review-retry = Tentar de novo
analyse = Analisar
summary = Resumo
summary-accuracy = Precisão: { $percent }%
summary-errors = { $slips ->
    [1] { $slips } deslize
   *[other] { $slips } deslizes
}, { $mistakes ->
    [1] { $mistakes } erro
   *[other] { $mistakes } erros
}, { $blunders ->
    [1] { $blunders } erro grave
   *[other] { $blunders } erros graves
}
summary-key = Um deslize custa um pouco da sua chance de vencer; um erro, mais; e um erro grave, muito. A precisão é de 100% se nenhuma jogada custou nada.
summary-key-graph = No gráfico, um ponto escuro é um erro ou uma vitória que escapou, e um vermelho é um erro grave. O grande é a jogada decisiva.

analysis-title = Análise
analyse-game = Analisar esta partida
analysis-turn = Vez de { $marker }
analysis-won = { $marker } venceu
analysis-drawn = Empate
analysis-over = Volte para testar outra jogada.
analysis-looking = Deixe-me olhar…
analysis-best = Melhor: { square-name }, { $percent }%.
analysis-best-wins = A { square-name } vence em { review-moves }.
analysis-best-draws = Melhor: { square-name }. Empata.
analysis-best-loses = Tudo perde. Tente a { square-name }.
analysis-line = Eu espero { $moves }.
analysis-key-numbers = Cada número é a chance de vencer com essa jogada, em 100.
analysis-key-signs = A coroa vence. A bandeira perde. Duas barras empatam.
analysis-in-game = Jogada { $number } de { $count }
analysis-what-if = E se: jogada { $number }
analysis-return = Voltar à partida
analysis-clear = Limpar o tabuleiro
square-label-prospect = { square-name }, vazia, { $result ->
    [win] vence
    [draw] empata
    [loss] perde
   *[chance] { $percent }% de chance
}{ $rank ->
    [best] , melhor jogada
   *[other] { "" }
}
play-on = Jogar
play-on-title = Jogar daqui
play-on-text = Você faz a próxima jogada, numa partida de treino. Em que nível o Percival joga?

puzzles-daily = Desafio de hoje
puzzles-daily-solved = Desafio de hoje: resolvido
puzzles-collection = A coleção: { $solved } de { $count } resolvidos
puzzles-length = Vença em { $moves }: { $solved } de { $count } resolvidos
puzzles-length-short =
    Vença
    em { $moves }
puzzles-own = Das suas partidas
puzzles-own-count = Das suas partidas: { $count } a resolver
puzzles-own-searching = Percival está olhando as suas partidas…
puzzles-own-none = As vitórias que escaparem vão esperar aqui.
puzzles-own-done = Você achou todas as vitórias que escaparam.
puzzles-own-waiting = Vitórias que você tinha e deixou escapar.
puzzle-title = Desafio
puzzle-number = Desafio { $number } de { $count }
puzzle-own-number = Chance { $number } de { $count }
puzzle-received = Um desafio para você
puzzle-game-solved = { $game } · resolvido
puzzle-task = Vença em { review-moves }
puzzle-begin = Você joga com { $marker }, e é a sua vez.
puzzle-begin-own = Esta partida era de { $name }. Você joga com { $marker }.
puzzle-good = Bom. Essa é a minha melhor resposta.
puzzle-slower = Isso também vence, só que mais devagar.
puzzle-played = Eu joguei na { square-name }.
puzzle-thinking = Vejamos…
puzzle-hint-spoken = Dica: { square-name }.
puzzle-wrong = Essa não
puzzle-ends-drawn = Assim a partida acaba em empate.
puzzle-ends-lost = Assim a partida acaba, e eu tenho mais tabuleiros.
puzzle-answer-wins = Respondo na { square-name } e venço.
puzzle-answer-wins-later = { $count ->
    [one] Respondo na { square-name } e venço em mais { $count } jogada.
   *[other] Respondo na { square-name } e venço em mais { $count } jogadas.
}
puzzle-answer-draws = Respondo na { square-name } e empato.
puzzle-answer-escapes = Respondo na { square-name } e não vejo vitória certa sua.
puzzle-solved = Resolvido
puzzle-praise = { $line ->
    [1] Muito bem! Não consegui parar você.
    [2] Você achou!
    [3] Eu não faria melhor.
    [4] Exato. Eu torcia para você não ver.
   *[5] Você tem olho de grou.
}
puzzle-previous = Desafio anterior
puzzle-skip = Pular este desafio
puzzle-try-again = De novo
puzzle-next = Próximo
puzzle-hint = Dica
coach-done = Pronto

lesson-number = Lição { $number } de { $count }
lesson-back = Voltar
lesson-next = Próxima

help-tab-more = Mais
help-games-heading = Suas partidas ficam guardadas
help-games = Partidas, no menu, tem todas as que você jogou. Toque numa para continuar ou ver a revisão.
help-backup-heading = Fazer backup e restaurar
help-backup = Fazer backup, em Partidas, salva tudo num arquivo. Restaurar lê esse arquivo, aqui ou em outro aparelho, e não tira nada.
help-ladder-heading = A escada
help-ladder = Escolha Escada como nível do Percival. Se vencer, você sobe e ele joga melhor. Se perder, ele pega mais leve. As lanternas mostram a sua altura.
help-review-heading = A revisão
help-review = Depois da partida, Revisão mostra onde ela virou. Uma estrela marca uma jogada melhor, e um anel de folhas, a melhor resposta. Cada vitória que escapa vira um desafio.
help-analysis-heading = A análise
help-analysis = Abra por uma revisão, uma partida guardada ou o menu, e jogue pelos dois lados. Um número é a chance de vencer. A coroa é vitória certa; a bandeira, derrota certa; e duas barras, empate. Uma jogada como 53 é tabuleiro 5, casa 3, contando de cima à esquerda.
help-message-heading = Jogar por mensagem
help-message = Escolha Por mensagem, faça a sua jogada e aperte Enviar. A outra pessoa abre o link, joga e manda outro de volta.
help-analysis-keys-term = Na análise
help-analysis-keys = A vírgula volta e o ponto avança. Home e End vão à primeira e à última jogada.

paste-empty = Não há partida na área de transferência.
paste-no-game = Não há partida nesse texto.
paste-too-long = Esse texto é longo demais. Copie só a partida ou o link.
paste-cut-short = Não dá para colar: o texto está cortado. Peça de novo.
paste-two-games = Esse texto tem duas partidas. Copie só uma.
paste-position = Isso é uma posição sem jogadas, então não dá para colar.
paste-needs-rules = Que jogo é esse? Ponha as regras logo antes das jogadas: classic, standard, last-mark ou most-boards.
paste-unknown-rules = “{ $text }” não é um nome de regras. Uma partida começa com classic, standard, last-mark ou most-boards.
paste-maybe-a-move = Não dá para colar: não está claro se “{ $text }” é uma jogada. Copie só a partida.
paste-misnumbered = Não dá para colar: os números das jogadas não seguem 1, 2, 3.
paste-wrong-result = Não dá para colar: o resultado não bate com as jogadas.
paste-unreadable = Não dá para colar: não entendi a jogada { $number }, “{ $text }”.
paste-game-over = Não dá para colar: a jogada { $number }, “{ $text }”, não vale. A partida já acabou.
paste-wrong-game = Não dá para colar: a jogada { $number }, “{ $text }”, não vale. Uma jogada tem um dígito no clássico e dois no super.
paste-wrong-board = Não dá para colar: a jogada { $number }, “{ $text }”, não vale. Ela deve ser no tabuleiro { board-place }.
paste-board-closed = Não dá para colar: a jogada { $number }, “{ $text }”, não vale. Esse tabuleiro está fechado.
paste-square-taken = Não dá para colar: a jogada { $number }, “{ $text }”, não vale. Essa casa está ocupada.
link-damaged = Esse link foi cortado ou alterado no caminho. Peça de novo.
link-newer = Esse link precisa de uma versão mais nova do jogo.

send = Enviar
paste-reply = Colar
link-copied = O link foi copiado. Cole numa mensagem.
sent-your-move = Sua vez! Abra ou cole isto no Cattail Landing.
sent-so-far = A partida até aqui. Abra ou cole no Cattail Landing.
sent-finished = Uma partida terminada. Abra ou cole no Cattail Landing.
sent-puzzle = { $count ->
    [one] Você vence em uma jogada? Abra ou cole isto no Cattail Landing.
   *[other] Você vence em { $count } jogadas? Abra ou cole isto no Cattail Landing.
}
link-own = Esse link é o seu. Envie para a outra pessoa.
link-older = Esse link é mais antigo que a sua partida. Nenhuma jogada foi desfeita.
link-differs = A jogada { $number } é { $sent } nesse link, mas { $kept } na sua partida. As duas estão em Partidas.
status-send = Agora envie a sua jogada.
status-waiting = Esperando { $name }.
refusal-friends-turn = É a vez da outra pessoa. Espere o link dela.
games-your-move = Sua vez
games-waiting = Esperando resposta
games-unsent = Falta enviar

export = Exportar
export-text = Copie esta partida para outro programa.
export-utn = Copiar como UTN
export-uttt-ai = Copiar link do uttt.ai

backup-dialog-save = Salvar um backup
backup-dialog-open = Escolher um backup
backup-file-full = o disco está cheio
backup-file-refused = o jogo não pode usar esse arquivo
backup-file-missing = o arquivo não existe
backup-file-large = o arquivo é grande demais para ser um backup
backup-file-none = coloque antes o backup em { $folder }

page-title = Jogo da velha de Cattail Landing
page-short-title = Jogo da velha
page-subtitle = Jogo da velha
page-description = Jogo da velha clássico e super, numa varanda à beira do lago.
page-board = Tabuleiro
page-needs-javascript = O jogo precisa de JavaScript. Permita nesta página e recarregue.
page-needs-wasm = O jogo precisa de WebAssembly, que este navegador não tem ou desativou.
page-needs-simd = O jogo precisa de WebAssembly SIMD, que este navegador ou aparelho não tem.
page-browsers = Ele roda no Chrome 98, Firefox 113, Safari 16.4 e mais novos.
page-needs-webgl = O jogo precisa de WebGL, que este navegador não tem ou desativou. Ative a aceleração de hardware nas configurações ou tente outro navegador.
page-lost-graphics = O navegador retirou os gráficos do jogo.
page-crashed = O jogo parou.
page-reload-advice = Recarregue para continuar.
page-reload-warning = Suas últimas jogadas não puderam ser salvas. Se recarregar, elas serão perdidas.
page-reload = Recarregar
page-copy-by-hand = O navegador não quis copiar. Copie daqui:
page-paste-by-hand = Cole a partida aqui:
page-done = Pronto

web-file-too-large = o arquivo é grande demais
web-file-unreadable = o navegador não conseguiu ler o arquivo

launcher-name = Jogo da velha
android-file-unreadable = não foi possível abrir o arquivo
android-file-unwritable = não foi possível criar o arquivo. O celular pode estar cheio
android-no-file-app = este aparelho não tem um app de arquivos
