@import dev.paydirt.app.view.ReasonView
@import dev.paydirt.app.web.page.Words
@import java.util.List
@param List<ReasonView> reasons
<ul class="reasons">
  @for(ReasonView reason : reasons)
    <li class="${Words.tone(reason)}">@if(reason.url() == null)${reason.text()}@else<a href="${reason.url()}">${reason.text()}</a>@endif</li>
  @endfor
</ul>
