import { areaAt, referenceTo } from "../../sheet/address.js";
import type { Edit } from "../../sheet/edits.js";
import { Element, escapeText } from "../zipped/xml.js";
import type { Layout, SheetPart } from "./layout.js";

const CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.vmlDrawing";
const NAMESPACES =
  'xmlns:v="urn:schemas-microsoft-com:vml" xmlns:o="urn:schemas-microsoft-com:office:office" xmlns:x="urn:schemas-microsoft-com:office:excel"';
/** Shape ids come in blocks of 1024, one block to a sheet. Excel counts from 1, so ours start well clear. */
const FIRST_BLOCK = 500;

/** Adds a form control's drawing to a new sheet, and returns the element that points to it. */
export async function addScrollBar(
  layout: Layout,
  sheet: SheetPart,
  { area, link, most }: Extract<Edit, { op: "scroll-bar" }>,
): Promise<Element> {
  const block = FIRST_BLOCK + sheet.position;
  const settings = {
    Anchor: `${area.left}, 6, ${area.top}, 2, ${area.right + 1}, 0, ${area.bottom + 1}, 0`,
    // Without the sheet's name, LibreOffice links to that cell of the first sheet.
    FmlaLink: escapeText(referenceTo(sheet.name, areaAt(link))),
    Val: 0,
    Min: 0,
    Max: most,
    Inc: 1,
    Page: Math.ceil(most / 20),
    Horiz: "",
    Dx: 16,
  };
  const drawing = `<xml ${NAMESPACES}>
<o:shapelayout v:ext="edit"><o:idmap v:ext="edit" data="${block}"/></o:shapelayout>
<v:shapetype id="_x0000_t201" coordsize="21600,21600" o:spt="201" path="m,l,21600r21600,l21600,xe"/>
<v:shape id="_x0000_s${block * 1024 + 1}" type="#_x0000_t201" style="position:absolute;margin-left:52pt;margin-top:40pt;width:240pt;height:18pt;z-index:1">
<x:ClientData ObjectType="Scroll">${Object.entries(settings)
    .map(([name, value]) => `<x:${name}>${value}</x:${name}>`)
    .join("")}</x:ClientData>
</v:shape></xml>`;
  const path = layout.parts.freePath("xl/drawings/vmlDrawing#.vml");
  await layout.parts.put(path, [new TextEncoder().encode(drawing)]);
  const id = await layout.parts.link(sheet.path, path, `${layout.relationshipsNamespace}/vmlDrawing`, CONTENT_TYPE);
  return new Element("legacyDrawing", { "xmlns:r": layout.relationshipsNamespace, "r:id": id });
}
