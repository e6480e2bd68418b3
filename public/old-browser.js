// Not part of the bundle, and in the oldest syntax, so that it runs where the bundle cannot.
(function () {
  function explain() {
    var root = document.getElementById('root');
    if (root.firstChild) return;
    root.style.cssText = 'padding: 2em; font: 20px/1.5 serif; color: #f3e7cc; background: #0b0705';
    root.setAttribute('role', 'alert');
    root.innerHTML =
      '<p>This browser is too old for the game. It needs Chrome 111, Firefox 121 or Safari 16.4, or later.</p>' +
      '<p lang="lv">Šis pārlūks spēlei ir par vecu. Vajadzīgs Chrome 111, Firefox 121, Safari 16.4 vai jaunāks.</p>';
  }

  var hasStyles =
    window.CSS && CSS.supports('selector(:has(a))') && CSS.supports('color', 'color-mix(in srgb, red, red)');
  if (!hasStyles || !Array.prototype.toSorted || !window.CompressionStream || !window.HTMLDialogElement)
    explain();
  addEventListener('error', function (event) {
    if (event.error instanceof SyntaxError) explain();
  });
})();
