@import dev.paydirt.app.web.page.Frame
@param Frame frame
@param String back
@if(frame.canFetch())
  <form class="inline" method="post" action="/forms/sync">
    <input type="hidden" name="back" value="${back}">
    <input id="add" name="targets" placeholder="owner/repo or org:name" aria-label="Repository to add" required autocapitalize="none" spellcheck="false">
    <button>Add repository</button>
  </form>
@endif
