/** The part that a word can play in a self-description such as "a large model developed by the team at X". */
export type Role =
  | "article"
  /** What a model calls itself. */
  | "agent"
  /** How it came to be. */
  | "made"
  /** Introduces a maker or a name, whatever it is. */
  | "by"
  /** Introduces a name that is an identity only if it is known as a model's or a maker's. */
  | "link"
  | "filler"
  /** Sets one part of the description off from the next. */
  | "pause"
  /** Starts something else. */
  | "stop";

export function wordSet(list: string): Set<string> {
  return new Set(list.trim().split(/\s+/));
}

// Each list runs English, then Spanish, Portuguese, French, Italian, German, Dutch and others.
const words: Record<Role, string> = {
  article: `a an the your another this un una el la tu um uma o seu sua une le l votre uno il ein eine einem einer der
    die das dem dein ihr een het sebuah một`,
  agent: `ai a.i llm llms model models assistant chatbot bot intelligence version instance variant successor iteration
    ia modelo asistente assistente inteligencia inteligência modèle modello intelligenza ki modell sprachmodell
    assistent intelligenz taalmodel modelem asystentem asisten ии модель ассистент помощник нейросеть интеллект
    نموذج مساعد מודל`,
  made: `made built created developed trained designed programmed engineered tuned fine-tuned finetuned produced released
    powered based derived distilled provided operated creado creada desarrollado desarrollada entrenado entrenada
    diseñado basado criado criada desenvolvido desenvolvida treinado treinada baseado créé créée développé développée
    entraîné entraînée conçu conçue basé creato creata sviluppato sviluppata addestrato basato entwickelt entwickeltes
    entwickelter entwickelte trainiert trainiertes erstellt ontwikkeld gemaakt getraind stworzonym opracowanym dibuat
    dikembangkan создан создана созданный созданная разработан разработана разработанный разработанная обученная`,
  by: `by from named called aka codenamed ( por pela pelo llamado llamada chamado chamada par nommé appelé da chiamato von
    namens door van genaamd przez oleh dari от компанией компании`,
  link: "at of on upon as to like in with de del do em d chez sur di su bei auf من של",
  filler: `large language artificial virtual digital conversational generative neural network system agent program tool helpful
    same similar underlying very just only also indeed both text series
    technology architecture family team researchers engineers people folks company lab startup 's ’s
    lenguaje linguagem grande gran equipo equipe empresa langage grand artificielle équipe société linguaggio linguistico
    artificiale großes künstliche groot językowym большая языковая искусственный`,
  pause: ", ، ) : - – — and y e et und en и",
  stop: `i my me we so but because that which who though while here speaking again now today not if then however is was
    pero mas mais ma aber je j ich ik yo eu io я aquí ici hier हूँ हूं`,
};

const roles = new Map(
  Object.entries(words).flatMap(([role, list]) => [...wordSet(list)].map((word) => [word, role as Role] as const)),
);

/** A compound counts as its last part if that says what the speaker is: "KI-Assistent". */
export function roleOf(lowerCaseWord: string): Role | undefined {
  const role = roles.get(lowerCaseWord);
  if (role || !lowerCaseWord.includes("-")) return role;
  const parts = lowerCaseWord.split("-");
  return parts.every((part) => roles.has(part)) && roles.get(parts.at(-1) as string) === "agent" ? "agent" : undefined;
}

const ordinaryWords = wordSet(`sure sorry glad happy ready afraid aware back done fine good well okay right wrong new
  certain free home late sick busy safe unsure open alive alone lost stuck enough all one yes no pro anti legend human
  french dutch swiss greek thai german czech welsh latino arab black white muslim hindu catholic
  judge chair head lead chief king queen mom dad boss coach host admin root captain secretary counsel expert critic
  advocate justice magistrate member option team always usual such before above stated
  monday tuesday wednesday thursday friday saturday sunday tomorrow tonight anytime crazy whatever anything`);
const ordinaryEnding = /..(?:ing|ed|ish|ese|[ci]an|ful|less|ous|[ai]ble|ive|ly|er|[st]or|ist|[dt]ent|[tc]ant|ect)$/;

/** Whether a capitalised word is more likely an adjective, a role or a day than a name: "I am Sure", "As Treasurer". */
export function isOrdinaryWord(word: string): boolean {
  const lower = word.toLowerCase();
  return ordinaryWords.has(lower) || ordinaryEnding.test(lower) || /^[A-Z\d .]+$/.test(word);
}
