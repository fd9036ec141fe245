import { type ComponentType, type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { KINDS } from "../puzzles/index.js";
import { PrintPage } from "./book/print-page.js";
import { HomePage } from "./home-page.js";
import { MazePage } from "./maze/maze-page.js";
import { PhotoPage } from "./photo/photo-page.js";
import { PuzzlePage } from "./puzzle/puzzle-page.js";

/** One with `under` has no link of its own at the top. */
const PAGES: Record<string, { readonly title: string; readonly Page: ComponentType; readonly under?: string }> = {
  "": { title: "Home", Page: HomePage, under: "" },
  maze: { title: "Mazes", Page: MazePage },
  photo: { title: "Photo", Page: PhotoPage },
  ...Object.fromEntries(
    Object.values(KINDS).map((kind) => [kind.id, { title: kind.title, Page: () => <PuzzlePage kind={kind} /> }]),
  ),
  worksheets: { title: "Print", Page: () => <PrintPage work="worksheets" /> },
  book: { title: "Book", Page: () => <PrintPage work="book" />, under: "worksheets" },
};

const ICON = document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href;

function App(): JSX.Element {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => addEventListener("hashchange", () => setHash(location.hash)), []);
  const name = Object.keys(PAGES).find((page) => hash.split("?")[0] === `#/${page}`) ?? "";
  const { title, Page, under = name } = PAGES[name];
  useEffect(() => {
    document.title = `${title} · Mazesheet`;
  }, [title]);
  return (
    <div class="app">
      <header class="top">
        <h1>
          <a href="#/" title="Home and help">
            <img src={ICON} alt="" width="28" height="28" /> Mazesheet
          </a>
        </h1>
        <nav aria-label="Pages">
          {Object.entries(PAGES)
            .filter(([, link]) => link.under === undefined)
            .map(([page, link]) => (
              <a key={page} href={`#/${page}`} aria-current={page === under ? "page" : undefined}>
                {link.title}
              </a>
            ))}
        </nav>
      </header>
      <Page />
      {location.protocol !== "file:" && (
        <footer class="quiet">
          <a href="mazesheet.html" download>
            Download this app as one file
          </a>
          . It opens by a double-click, with no network.
        </footer>
      )}
    </div>
  );
}

document.querySelector(".not-started")?.remove();
render(<App />, document.body);
