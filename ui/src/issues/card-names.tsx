import { Link } from "wouter";
import { Scrollable } from "../components/scrollable.tsx";

/** The cards that a step would touch, each a link. */
export function CardNames({ cards }: { cards: { id: string; headline: string }[] }) {
  return (
    <Scrollable className="mt-1 max-h-40">
      <ul className="list-disc pl-5">
        {cards.map(({ id, headline }) => (
          <li key={id} className="py-0.5">
            <Link href={`/cards/${id}`} className="line-clamp-2 w-fit underline underline-offset-2">
              {headline}
            </Link>
          </li>
        ))}
      </ul>
    </Scrollable>
  );
}
