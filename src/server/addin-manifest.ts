import { attributeText } from "../formats/zipped/xml.js";

/** The add-in's XML manifest, for a pane served at `url`, which ends in a slash. */
export function manifestFor(url: string): string {
  const setting = (name: string, DefaultValue: string): string => `<${name}${attributeText({ DefaultValue })}/>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<OfficeApp xmlns="http://schemas.microsoft.com/office/appforoffice/1.1" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:type="TaskPaneApp">
  <Id>6f0b7c52-3d1e-4a89-9b47-c2e85a1d70f3</Id>
  <Version>1.0.0.0</Version>
  <ProviderName>Mazesheet</ProviderName>
  <DefaultLocale>en-US</DefaultLocale>
  ${setting("DisplayName", "Mazesheet")}
  ${setting("Description", "Walk, solve and carve mazes, and solve Puzzle X, on the live sheet.")}
  ${setting("IconUrl", `${url}icon-32.png`)}
  ${setting("HighResolutionIconUrl", `${url}icon-64.png`)}
  <Hosts><Host Name="Workbook"/></Hosts>
  <Requirements><Sets><Set Name="ExcelApi" MinVersion="1.9"/></Sets></Requirements>
  <DefaultSettings>${setting("SourceLocation", `${url}index.html`)}</DefaultSettings>
  <Permissions>ReadWriteDocument</Permissions>
</OfficeApp>
`;
}
