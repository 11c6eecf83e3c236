// What TypeDoc has no option for: titles and sections for plain Markdown files, our rule for doc comments,
// and the playground. `guides.js` has search and links.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Application, IndexEvent, JSX, ReflectionGroup, RendererEvent } from 'typedoc';
import { root } from '../bootstrap/set-up.js';
import { sections } from './contents.js';
import { indexSections, linkToGuides } from './guides.js';
import { undescribed } from './sentences.js';

/** The file of each page that is for users. */
const guides = new Map();

function arrangePages(project) {
  const pageOf = (file) => {
    const page = project.files.resolve(project.files.registerAbsolute(file).target, project);
    [, page.name] = /^# (.*)/.exec(readFileSync(file, 'utf8'));
    if (!sections.at(-1).files.includes(file)) guides.set(page, file);
    return page;
  };
  const group = (title, children) =>
    Object.assign(new ReflectionGroup(title, project), { children });
  project.groups = [
    ...sections.map(({ title, files }) => group(title, files.map(pageOf))),
    group('API reference', project.children),
  ];
  linkToGuides(guides, project);
}

export function load(app) {
  app.on(Application.EVENT_PROJECT_REVIVE, arrangePages, -1000);
  app.on(Application.EVENT_PROJECT_REVIVE, (project) => {
    for (const name of undescribed(project)) app.logger.error(`${name} has no doc comment`);
  });
  app.renderer.on(IndexEvent.PREPARE_INDEX, (event) =>
    indexSections(guides, event, app.renderer.router),
  );
  app.renderer.hooks.on('sidebar.begin', (context) => {
    const href = context.relativeURL('playground/index.html');
    return JSX.createElement('a', { href, class: 'playground' }, 'Playground');
  });
  app.renderer.on(RendererEvent.END, ({ outputDirectory }) => {
    const built = join(root, 'apps/playground/dist');
    cpSync(built, join(outputDirectory, 'playground'), { recursive: true });
    // Only here is there a manual to go back to.
    const page = join(outputDirectory, 'playground/index.html');
    writeFileSync(
      page,
      readFileSync(page, 'utf8').replace('<h1>layout', '<h1><a href="../index.html">layout</a>'),
    );
  });
}
