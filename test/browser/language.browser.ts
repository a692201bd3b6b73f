import { rmSync } from 'node:fs';
import { projectWithMadeUpLanguage } from '../words/made-up-language.js';
import { eventually, useSite } from './kit.js';

const project = projectWithMadeUpLanguage();
project.build();
project.node('apps/web/build.js');
const site = useSite(project.cli);
afterAll(() => rmSync(project.root, { recursive: true }));

test("a new folder in locales/ is in the menu, and words the page and the server's roles", async () => {
  const page = await site.visit('/rules');
  await page.locator('.masthead select').selectOption({ label: 'Bracketese' });
  await page.getByText('⟦Комиссар⟧').or(page.getByText('⟦Киллер⟧')).first().waitFor();
  await eventually(async () => {
    const headings = await page.getByRole('heading').allTextContents();
    expect(headings.length).toBeGreaterThan(5);
    expect(headings.filter((heading) => !heading.includes('⟦'))).toEqual([]);
  });
});
