@import dev.paydirt.app.web.page.Words
@param double share
<svg class="bar" aria-hidden="true"><rect width="${Words.percent(Math.min(1, share))}" height="100%"></rect></svg>
