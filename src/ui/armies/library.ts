import { useEffect, useMemo, useState } from 'react';
import type { Side } from '../../engine/index.ts';
import {
  deleteArmy,
  freeName,
  listArmies,
  mirrored,
  saveArmy,
  watchArmies,
  type NamedArmy,
} from '../../storage/armies.ts';
import { builtInArmies } from '../../storage/built-in-armies.ts';
import { cleanName } from '../../storage/settings.ts';
import type { KeptAside } from '../../storage/checked.ts';
import { newGameId } from '../../storage/games.ts';
import { libraryWords } from '../../text/army-library.ts';
import { armyPlans } from '../../text/army-plans.ts';
import { gamesWords } from '../../text/games.ts';
import type { Message } from '../games/parts.tsx';
import { useLanguage, usePage } from '../hooks.ts';

/** Only a built-in army has an `idea`. */
export type ListedArmy = NamedArmy & { readonly idea?: string };

export interface Library {
  readonly side: Side;
  readonly own: readonly ListedArmy[];
  readonly builtIn: readonly ListedArmy[];
  readonly aside: readonly KeptAside[];
  readonly chosen: ListedArmy;
  readonly messages: readonly Message[];
  setSide(side: Side): void;
  choose(id: string): void;
  /** Adds an army, or changes the one with that `id`, and chooses it. */
  save(army: Omit<NamedArmy, 'id'> & { readonly id?: string }): void;
  /** The player's own army is changed for good, and a built-in one for as long as the list is open. */
  mirror(): void;
  remove(id: string): void;
}

export function useLibrary(firstSide: Side): Library {
  const { storage } = usePage();
  const language = useLanguage();
  const words = libraryWords[language];
  const [side, setSide] = useState(firstSide);
  const [{ armies, aside }, setStored] = useState(() => listArmies(storage));
  const [chosenId, setChosenId] = useState('');
  const [turned, setTurned] = useState<readonly string[]>([]);
  const [messages, setMessages] = useState<Message[]>([]);
  useEffect(() => watchArmies(storage, () => setStored(listArmies(storage))), [storage]);

  const builtIn = useMemo(() => builtInArmies(side), [side]).map(({ plan, army }) => ({
    ...armyPlans[language][plan],
    id: plan,
    side,
    army: turned.includes(plan) ? mirrored(army) : army,
  }));
  const own = armies.filter((army) => army.side === side);
  const all: ListedArmy[] = [...own, ...builtIn];
  const chosen = all.find(({ id }) => id === chosenId) ?? all[0];

  function choose(id: string, ...said: Message[]): void {
    setChosenId(id);
    setMessages(said);
  }

  function store(army: NamedArmy, done: string): void {
    const isSaved = saveArmy(storage, army);
    setStored(listArmies(storage));
    setSide(army.side);
    choose(army.id, isSaved ? { text: done } : { text: gamesWords[language].notSaved, isProblem: true });
  }

  return {
    side,
    own,
    builtIn,
    aside,
    chosen,
    messages,
    setSide,
    choose,
    save({ id = newGameId(), ...army }) {
      const others = [...armies, ...builtIn].filter((other) => other.side === army.side && other.id !== id);
      const name = freeName(
        cleanName(army.name) ? army.name : words.unnamed,
        others.map((other) => other.name),
      );
      store({ ...army, id, name }, words.saved(name));
    },
    mirror() {
      const { id, army, idea } = chosen;
      if (!idea) return store({ ...chosen, army: mirrored(army) }, words.mirrored);
      setTurned(turned.includes(id) ? turned.filter((other) => other !== id) : [...turned, id]);
      choose(id, { text: words.mirrored });
    },
    remove(id) {
      deleteArmy(storage, id);
      setStored(listArmies(storage));
      setMessages([{ text: gamesWords[language].deleted }]);
    },
  };
}
