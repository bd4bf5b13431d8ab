@import dev.paydirt.app.view.QueueItemView
@import dev.paydirt.app.web.page.*
@import java.util.List
@param Frame frame
@param List<QueueItemView> items
@param boolean inLane = false
<ul class="items">
  @for(var item : items.subList(0, Math.min(items.size(), PortfolioPage.SHOWN)))
    @template.part.item(frame, item, inLane)
  @endfor
  @if(items.size() > PortfolioPage.SHOWN)
    <li class="item muted"><p>And ${Words.number(items.size() - PortfolioPage.SHOWN)} more: see <code>paydirt queue list</code>.</p></li>
  @endif
</ul>
