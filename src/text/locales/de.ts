import type { Catalogue } from '../catalogue.ts';

export const de: Catalogue = {
  // The board
  title: 'Galgenmännchen',
  'category.general': 'Allgemein',
  'category.random': 'Zufälliges Thema',
  'category.animals': 'Tiere',
  'category.food': 'Essen',
  'category.countries': 'Länder',
  'difficulty.easy': 'Leicht',
  'difficulty.medium': 'Mittel',
  'difficulty.hard': 'Schwer',
  'difficulty.evil': 'Fies',
  'mode.challenge': 'Herausforderung',
  'mode.daily': 'Wort des Tages',
  letters: { one: '{count} Buchstabe', other: '{count} Buchstaben' },
  livesLeft: { one: '{count} Leben übrig', other: '{count} Leben übrig' },
  points: { one: '{count} Punkt', other: '{count} Punkte' },
  found: 'Treffer: {letters}',
  missed: 'Daneben: {letters}',
  clue: 'Hinweis: {clue}',
  setBy: 'Gestellt von {player}',
  noMovesYet: 'Noch keine Versuche.',
  'move.hit': '{player} findet {guess}',
  'move.miss': '{player}: {guess} falsch',
  'move.hintMeaning': '{player} nimmt Hinweis',
  'move.hintLetter': '{player}: Hinweis {guess}',
  'footer.channel': 'Tippe auf einen Buchstaben oder nutze /hangman guess',
  'footer.evil': 'Fies: Das Wort ändert sich und weicht deinen Versuchen aus',
  'footer.daily': 'Nur du siehst dieses Spielfeld. Spiel mit seinen Buttons; /hangman guess gilt für den Kanal.',
  'ending.won': 'Gewonnen!',
  'ending.lost': 'Leider verloren.',
  'ending.stopped': 'Das Spiel wurde abgebrochen.',
  'ending.timedOut': 'Die Zeit ist abgelaufen.',
  answerWas: 'Die Lösung war {answer}.',
  'credit.found': '{player} hat {letters} gefunden',
  'credit.solved': '{player} hat gelöst',
  'credit.both': '{player} hat {letters} gefunden und gelöst',
  channelStreak: { one: 'Siegesserie: {count} Spiel', other: 'Siegesserie: {count} Spiele' },
  dailyStreak: { one: 'Tagesserie: {count} Tag', other: 'Tagesserie: {count} Tage' },
  nextDaily: 'Nächstes Wort: {time}',

  // Controls
  'control.solve': 'Lösen',
  'control.hint': 'Hinweis (kostet ein Leben)',
  'control.menu': '{letters} oder ein Hinweis',
  'control.again': 'Noch mal spielen',
  'control.bring': 'Spielfeld herholen',
  'control.share': 'Teilen',
  'control.delete': 'Löschen',
  'solve.title': 'Errate die Lösung',
  'solve.answer': 'Ganze Lösung (ein Fehler kostet ein Leben)',
  'challenge.title': 'Fordere die anderen heraus',
  'challenge.answer': 'Dein geheimes Wort oder deine Wendung',
  'challenge.clue': 'Ein Hinweis für alle (optional)',

  // Replies during a game
  'outcome.hit': 'Ja, das Wort enthält ein {letter}.',
  'outcome.miss': 'Nein, das Wort enthält kein {letter}.',
  'outcome.solved': 'Das ist die Lösung.',
  'outcome.wrongWord': 'Nein, das ist nicht die Lösung.',
  'outcome.hintMeaning': 'Du hast ein Leben gegen einen Hinweis getauscht.',
  'outcome.hintLetter': 'Du hast ein Leben gegen den Buchstaben {letter} getauscht.',
  stoppedBy: '{player} hat das Spiel abgebrochen.',
  sharedWin: '{player} hat das Wort des Tages erraten ({date}, {language}).',
  sharedLoss: '{player} hat das Wort des Tages nicht erraten ({date}, {language}).',
  minLengthRaised: 'Die Mindestlänge war zu klein und wurde auf {length} gesetzt.',
  maxLengthRaised: 'Die Höchstlänge lag unter der Mindestlänge und wurde auf {length} gesetzt.',
  done: 'Erledigt.',

  // Refusals
  notALetter: 'Rate einen Buchstaben von {first} bis {last} oder die ganze Lösung. Das hat kein Leben gekostet.',
  letterTried: '{letter} wurde schon versucht. Wähle einen anderen Buchstaben.',
  wordTried: 'Diese Lösung wurde schon versucht. Probier eine andere.',
  wrongLength: {
    one: 'Die Lösung hat {count} Buchstaben. Rate einen einzelnen Buchstaben oder die ganze Lösung. Das hat kein Leben gekostet.',
    other:
      'Die Lösung hat {count} Buchstaben. Rate einen einzelnen Buchstaben oder die ganze Lösung. Das hat kein Leben gekostet.',
  },
  ownChallenge: 'Die Herausforderung ist von dir, also raten die anderen.',
  waitForOthers:
    'Du hast die Hälfte der Leben verbraucht. Warte, bis jemand anderes rät oder die anderen eine Minute lang nicht spielen.',
  lastLifeIsShared:
    'Du hast die Hälfte der Leben verbraucht. Das letzte gehört den anderen, außer sie spielen eine Minute lang nicht.',
  cannotStop:
    'Du kannst dieses Spiel noch nicht abbrechen. Das darf die Moderation und, solange niemand sonst geraten hat, wer es gestartet hat. Nach 5 Minuten ohne Zug dürfen es alle.',
  noHintInEvil: 'Im fiesen Modus gibt es keine Hinweise.',
  noHintOnLastLife: 'Ein Hinweis kostet ein Leben, und das ist das letzte.',
  noHintForLastLetter: 'Es fehlt nur noch ein Buchstabe, und den letzten verrät kein Hinweis.',
  noGame: 'Hier läuft kein Spiel. Starte eins mit `/hangman start`.',
  gameOver: 'Dieses Spiel ist vorbei. Starte ein neues mit `/hangman start`.',
  dailyOver: 'Dieses Tagesspiel ist vorbei. `/hangman daily` zeigt das heutige.',
  gameRunning: 'Hier läuft schon ein Spiel.',
  boardJustMoved: 'Das Spielfeld wurde gerade erst verschoben.',
  unknownCategory: 'Diese Kategorie gibt es in dieser Sprache nicht. Zur Auswahl stehen: {known}.',
  nothingFits: 'Keine Lösung hat diese Länge. In dieser Liste gibt es die Längen: {lengths}.',
  badSecret: 'Das geht leider nicht: {reason}. Ändere den Text und versuch es noch mal mit `/hangman challenge`.',
  yourSecret: 'Hier ist dein Text für später:',
  unknownControl: 'Diese Version des Bots kennt den Befehl nicht. Sieh unter `/hangman help` nach.',
  serverOnly: 'Das geht nur auf einem Server.',
  failed:
    'Beim Bot ist etwas schiefgelaufen. Dein Spiel ist sicher: Schau aufs Spielfeld und versuch es dann noch mal.',

  // Stats and the leaderboard
  'stats.title': 'Galgenmännchen-Statistik',
  'stats.none': '{player} hat hier noch kein Spiel zu Ende gespielt.',
  'stats.games': { one: '{count} Spiel', other: '{count} Spiele' },
  'stats.wins': { one: '{count} Sieg', other: '{count} Siege' },
  'stats.accuracy': 'Trefferquote: {percent} % ({hits} von {guesses})',
  'stats.run': 'Siege in Folge: {run} (Rekord: {best})',
  'leaderboard.title': 'Bestenliste',
  'leaderboard.empty': 'Noch hat niemand gepunktet. Starte ein Spiel mit `/hangman start`.',
  'leaderboard.rank': 'Dein Platz: {rank} ({points})',
  'leaderboard.unranked': 'Du stehst noch nicht in der Bestenliste.',
  'period.all': 'Gesamt',
  'period.month': 'Dieser Monat',
  'period.week': 'Diese Woche',

  // Help and privacy
  'help.rules':
    'Alle im Kanal teilen sich ein Wort und die Leben. Tippe auf einen Buchstaben im Spielfeld oder rate mit **Lösen** die ganze Lösung. Ein Fehler kostet ein Leben, eine Wiederholung nichts. Jede Stelle, die du aufdeckst, bringt einen Punkt.',
  'help.fairPlay':
    'Niemand kann das Spiel für alle verlieren: Hast du die Hälfte der Leben verbraucht, wechselst du dich mit den anderen ab und überlässt ihnen das letzte.',
  'privacy.title': 'Datenschutz',
  'privacy.stored':
    'Der Bot liest keine Nachrichten und speichert keine Namen. Er speichert deine Discord-ID mit deinen Punkten und Serien, außerdem mit deinen Zügen und Herausforderungen bis 2 Tage nach dem jeweiligen Spiel. Für einen Server speichert er die Einstellungen, die Wortlisten sowie die Serie und die letzten Lösungen jedes Kanals. Nichts wird weitergegeben oder verkauft.',
  'privacy.removal':
    '`/hangman forget` löscht deine Daten. Die Daten eines Servers werden 7 Tage nach dem Entfernen des Bots gelöscht.',
  'forget.confirm':
    'Deine Punkte, Statistiken, Serien und beendeten Spiele auf allen Servern löschen? Das lässt sich nicht rückgängig machen. Deine Züge in einem laufenden Spiel bleiben erhalten und werden am Ende wie üblich gewertet.',
  'forget.done':
    'Deine Daten sind gelöscht. Deine Züge in einem laufenden Spiel bleiben erhalten und werden am Ende wie üblich gewertet.',

  // A server's settings and lists
  'settings.title': 'Einstellungen für neue Spiele auf diesem Server',
  'settings.saved': 'Gespeichert.',
  'settings.language': 'Sprache: {language}',
  'settings.lives': 'Leben: {lives}',
  'settings.category': 'Kategorie: {category}',
  'settings.auto': 'Die Sprache des Servers',
  'lists.saved': 'Liste {name} ({language}) gespeichert. Wähle sie zum Spielen als `category` bei `/hangman start`.',
  'lists.notSaved': 'Es wurde nichts gespeichert oder geändert.',
  'lists.seeReport': 'Der Rest steht im angehängten Bericht.',
  'lists.none': 'Dieser Server hat keine eigenen Listen. Füge mit `/hangman-admin words add` eine hinzu.',
  'lists.answers': { one: '{count} Lösung', other: '{count} Lösungen' },
  'lists.exported': 'Hier ist die Liste {name} ({language}).',
  'lists.removed': 'Liste {name} gelöscht.',
  unknownList: 'Dieser Server hat keine Liste mit diesem Namen. `/hangman-admin words list` zeigt die vorhandenen.',
  badListName:
    'Ein Listenname muss aus 1 bis 32 Buchstaben, Ziffern, Leerzeichen, Binde- oder Unterstrichen bestehen und darf nicht anstößig sein. Wähle einen anderen.',
  reservedListName: '{name} ist der Name einer mitgelieferten Kategorie. Wähle einen anderen.',
  tooManyLists:
    'Ein Server kann höchstens 25 Listen haben. Lösche eine mit `/hangman-admin words remove` und versuch es dann noch mal.',
  tooManyUploads:
    'Ein Server kann höchstens 10 Dateien pro Minute hochladen. Warte eine Minute und versuch es dann noch mal.',
  downloadFailed: 'Die Datei konnte nicht von Discord heruntergeladen werden. Hänge sie noch mal an.',

  // Word files
  fileTooLarge: 'Die Datei ist größer als 1 MiB. Teile sie in kleinere Listen auf.',
  fileTooManyAnswers: 'Die Datei enthält mehr als 20.000 Lösungen. Teile sie in kleinere Listen auf.',
  fileNotText:
    'Das ist keine Textdatei, sondern vielleicht eine Arbeitsmappe, ein Dokument oder ein Bild. Speichere sie als CSV oder reinen Text.',
  fileWrongEncoding:
    'Zeile {line} („{text}“) ist unleserlich: Die Kodierung der Datei passt nicht zu dieser Sprache. Wähle die Sprache der Datei oder speichere sie als UTF-8.',
  fileBadJson:
    'In Zeile {line} („{text}“) beginnt JSON, das fehlerhaft oder keine Wortliste ist. Schreibe ["Apfel", "Birne"] oder Objekte mit den Feldern "Wort" und "Hinweis".',
  fileAmbiguous:
    'Zeile {line} („{text}“) hat mehr als zwei Spalten und es gibt keine Kopfzeile. Füge eine erste Zeile mit den Spaltennamen „Wort“ und „Hinweis“ hinzu oder schreibe eine Lösung pro Zeile.',
  fileLeftovers:
    'Zeile {line} („{text}“) enthält wie andere Zeilen mehr als eine Lösung. Schreibe in jede Zeile „Lösung | Bedeutung“ oder nur die Lösung. Wenn die Zeilen so stimmen, füge als erste Zeile „Wort | Hinweis“ hinzu.',
  fileMostlySkipped:
    'Zeile {line} („{text}“) kann keine Lösung sein, und fast alle anderen auch nicht. Prüfe die Sprache und speichere die Liste als reinen Text mit einer Lösung pro Zeile.',
  fileNotList:
    'Zeile {line} („{text}“) sieht nicht nach einer Wortliste aus. Speichere die Liste als reinen Text mit einer Lösung oder „Lösung | Bedeutung“ pro Zeile.',
  fileRepeats:
    'Zeile {line} („{text}“) beginnt wie andere Zeilen, die erste Spalte enthält also vielleicht Kategorien. Füge eine erste Zeile mit Spaltennamen hinzu, etwa „Kategorie,Wort“.',
  fileUnclearColumns:
    'Zeile {line} („{text}“) lässt offen, was die Spalten enthalten. Nenne in der ersten Zeile die Lösungen „Wort“ und etwaige Bedeutungen „Hinweis“.',
  fileUnclearSplit:
    'Zeile {line} („{text}“) kann eine einzige Lösung oder eine Lösung mit Bedeutung sein. Füge als erste Zeile „Wort | Hinweis“ hinzu und setze | vor jede Bedeutung.',
  fileMissing: 'Die Datei {file} wurde nicht gefunden.',
  fileUnreadable: 'Die Datei {file} kann nicht gelesen werden ({cause}).',
  fileMisplaced:
    'Ignoriert. Eine Liste liegt unter <Sprache>/<Kategorie>.txt, und die Sprachen sind en, es, fr, de, pt und ru.',
  fileMisnamed: 'Ignoriert. Gib der Datei einen Namen mit höchstens 50 Zeichen, aber nicht "random".',
  noValidWords: 'Keine gültigen Wörter gefunden.',
  'report.readAs': 'Gelesen als {encoding}, {form}.',
  'report.header': 'Die Kopfzeile steht in Zeile {line}; die Lösungen beginnen darunter.',
  'report.accepted': { one: '{count} Lösung übernommen.', other: '{count} Lösungen übernommen.' },
  'report.skipped': { one: '{count} Zeile übersprungen.', other: '{count} Zeilen übersprungen.' },
  'report.entry': '{answer} → {meaning}',
  'report.skip': 'Zeile {line} („{text}“): {reason}',
  'report.shortened': 'Zeile {line}: Die Bedeutung wurde auf 300 Zeichen gekürzt',
  'form.lines': 'eine Lösung pro Zeile',
  'form.tabs': 'Spalten durch Tabulatoren getrennt',
  'form.commas': 'Spalten durch Kommas getrennt',
  'form.semicolons': 'Spalten durch Semikolons getrennt',
  'form.oneLine': 'alle Lösungen in einer Zeile',
  'form.bars': 'Spalten durch senkrechte Striche getrennt',
  'form.glossary': 'eine Lösung mit Bedeutung pro Zeile',
  'form.json': 'JSON',
  'flaw.tooFewLetters': 'Der Text hat weniger als 2 Buchstaben',
  'flaw.tooLong': 'Der Text hat mehr als 40 Buchstaben oder 60 Zeichen',
  'flaw.foreignLetter': 'Ein Buchstabe gehört nicht zum Alphabet dieser Sprache',
  'flaw.badCharacter': 'Der Text enthält einen Backtick, einen Zeilenumbruch oder ein unlesbares Zeichen',
  'flaw.obscene': 'Der Text enthält ein obszönes oder beleidigendes Wort',
  'flaw.aside': 'Der Text sieht nach einer Überschrift oder Anmerkung aus',
  'flaw.duplicate': 'Der Eintrag ist doppelt',

  // The terminal game
  'terminal.welcome': 'Rate einen Buchstaben oder die ganze Lösung. Strg+C beendet das Spiel.',
  'terminal.guess': 'Dein Versuch:',
  'terminal.again': 'Noch mal spielen? (j/n)',
  'terminal.yes': 'j',
  'terminal.otherFile': 'Gib einen anderen Dateinamen ein, oder Q zum Beenden:',

  // Command descriptions, of at most 100 characters
  'about.hangman': 'Gemeinsam Galgenmännchen spielen',
  'about.start': 'Ein Spiel in diesem Kanal starten',
  'about.guess': 'Einen Buchstaben oder die ganze Lösung raten',
  'about.hint': 'Ein Leben gegen einen Hinweis oder einen Buchstaben tauschen',
  'about.board': 'Das Spielfeld ans Ende des Kanals holen',
  'about.stop': 'Das Spiel abbrechen und die Lösung zeigen',
  'about.challenge': 'Die anderen ein geheimes Wort raten lassen',
  'about.daily': 'Das Wort des Tages privat spielen',
  'about.stats': 'Punkte, Siege und Trefferquote einer Person anzeigen',
  'about.leaderboard': 'Die zehn Besten hier anzeigen',
  'about.forget': 'Löschen, was der Bot über dich gespeichert hat',
  'about.help': 'Regeln, Befehle und Datenschutzhinweise anzeigen',
  'about.admin': 'Galgenmännchen für diesen Server einrichten',
  'about.settings': 'Die Voreinstellungen für neue Spiele anzeigen oder ändern',
  'about.words': 'Die eigenen Wortlisten dieses Servers verwalten',
  'about.add': 'Eine Wortliste hochladen oder ersetzen',
  'about.list': 'Die Wortlisten dieses Servers anzeigen',
  'about.export': 'Eine Wortliste als CSV herunterladen',
  'about.remove': 'Eine Wortliste löschen',
  'option.category': 'Die Liste, aus der das Wort gezogen wird',
  'option.difficulty': 'Wie schwer das Wort ist; im fiesen Modus ändert es sich und weicht dir aus',
  'option.language': 'Die Sprache der Wörter',
  'option.lives': 'Nach wie vielen Fehlern das Spiel verloren ist, von 3 bis 10',
  'option.minLength': 'Die Mindestzahl an Buchstaben, 5 oder mehr',
  'option.maxLength': 'Die Höchstzahl an Buchstaben',
  'option.guess': 'Ein Buchstabe oder die ganze Lösung',
  'option.player': 'Wessen Statistik gezeigt wird; ohne Angabe deine',
  'option.period': 'Welche Spiele zählen; ohne Angabe alle',
  'option.name': 'Der Name der Liste',
  'option.file': 'Eine Text- oder CSV-Datei mit einer Lösung pro Zeile, bis 1 MiB',
};
