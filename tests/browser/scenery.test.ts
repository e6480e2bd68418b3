import { afterAll, beforeAll, expect, test } from 'vitest';
import { Driver, startHarness } from '../scene/harness/driver.ts';
import { skipDrawCalls } from '../support/page.ts';

let harness;
beforeAll(async () => void (harness = await startHarness()));
afterAll(() => harness?.stop());

/** The scene, with its renderer and graph caught through three's hook for developer tools. */
async function openScene(props, prepare?) {
  const driver = new Driver(await harness.browser.newPage({ viewport: { width: 320, height: 240 } }));
  await driver.page.addInitScript(() => {
    window.observed = [];
    window.__THREE_DEVTOOLS__ = new EventTarget();
    window.__THREE_DEVTOOLS__.addEventListener('observe', ({ detail }) => window.observed.push(detail));
  });
  if (prepare) await driver.page.addInitScript(prepare);
  await driver.page.goto(harness.url);
  await driver.show(props);
  await driver.page.evaluate(() => {
    window.scene = window.observed.find((each) => each.isScene && each.getObjectByName('scenery'));
    window.three = window.scene.__r3f.root.getState();
  });
  return driver;
}

test('from however low a seat, the mountain, its smoke and the towers hide no square', async () => {
  const { page, errors } = await openScene({ seat: 'evil', mode: 'ring' });
  const views = await page.evaluate(() => {
    const { gl: renderer } = window.three;
    const gl = renderer.getContext();
    const [width, height] = [gl.drawingBufferWidth, gl.drawingBufferHeight];
    const camera = new window.three.camera.constructor(40, width / height, 1, 80);
    const backdrop = window.scene.getObjectByName('backdrop');
    // A seat hides the land that it looks over. Here both stay, so that only the fade can keep the squares clear.
    for (const land of ['mordor', 'gondor']) backdrop.getObjectByName(land).visible = true;
    backdrop.getObjectByName('mordor').children[0].material.uniforms.lands.value.set(1, 1);
    const picture = (visible) => {
      backdrop.visible = visible;
      renderer.render(window.scene, camera);
      const data = new Uint32Array(width * height);
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(data.buffer));
      return data;
    };
    return [
      [0, 16, -12],
      [0, 7, -17],
      [9, 7, -14],
      [-9, 7, -14],
      [0, 7, 17],
      [13, 5, 10],
    ].map((from) => {
      camera.position.set(...from);
      camera.lookAt(0, 0, 0);
      const [dressed, bare] = [picture(true), picture(false)];
      const hidden = [...Array(100).keys()].filter((square) => {
        const { x, y } = camera.position
          .clone()
          .set((square % 10) - 4.5, 0, 4.5 - Math.floor(square / 10))
          .project(camera);
        const at = Math.floor(((y + 1) / 2) * height) * width + Math.floor(((x + 1) / 2) * width);
        return dressed[at] !== bare[at];
      });
      return { from, hidden, shown: dressed.filter((pixel, at) => pixel !== bare[at]).length };
    });
  });
  for (const { from, hidden, shown } of views) {
    expect(hidden, `from ${from}`).toEqual([]);
    expect(shown, `from ${from}`).toBeGreaterThan(500);
  }
  expect(errors).toEqual([]);
  await page.close();
});

test.each([
  ['low', 14],
  ['high', 26],
])('at %s the scenery costs at most %i draw calls', async (quality, most) => {
  const { page, errors } = await openScene({ seat: 'evil', quality }, skipDrawCalls);
  const calls = await page.evaluate(() => {
    const { gl, camera } = window.three;
    const scenery = window.scene.getObjectByName('scenery');
    scenery.traverse((part) => (part.frustumCulled = false));
    for (const child of window.scene.children) child.visible = child === scenery;
    gl.info.reset();
    gl.render(window.scene, camera);
    return gl.info.render.calls;
  });
  expect(calls).toBeGreaterThan(5);
  expect(calls).toBeLessThanOrEqual(most);
  expect(errors).toEqual([]);
  await page.close();
});
