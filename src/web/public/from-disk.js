// A browser runs no modules from a disk, so a double-click on index.html goes on to the app in one file.
if (location.protocol === "file:") location.replace(`mazesheet.html${location.hash}`);
