field: Management
origin: model-written
skills:
- name: Management
  description: Planning, organizing and leading an organization's work.
  aliases: [business management, management theory, general management]
  in_context: [Management]
  roles: [general manager]
- name: Business fundamentals
  description: How firms are owned, organized and run.
  aliases: [introduction to business, business principles, forms of business ownership]
  in_context: [business administration]
  broader: [Management]
- name: People management
  description: Directing and developing a team's work.
  aliases: [team management, staff management, supervisory skills, supervisory experience, supervise staff, supervising staff, staff supervision, managing teams, manage a team, managing a team, principles of supervision, managing people, supervising employees, supervise employees, supervisory principles, supervisory management]
  in_context: [direct reports, management]
  broader: [Management]
- name: Staff scheduling
  description: Assigning people to shifts and duties.
  aliases: [employee scheduling, shift scheduling, workforce scheduling, rostering, labor scheduling, staff schedules, prepare work schedules, employee work schedules]
  broader: [People management]
- name: Organizational behavior
  description: How people and groups act at work.
  aliases: [organization theory, organizational theory, behavior in organizations]
  broader: [Management]
  requires: [Management]
- name: Organizational leadership
  description: Theories and practice of leading organizations.
  aliases: [leadership theory, transformational leadership, servant leadership, strategic leadership]
  in_context: [leadership styles]
  broader: [Management]
  requires: [Management]
- name: Organizational development
  description: Improving an organization's structure and effectiveness.
  aliases: [organizational effectiveness, organization development]
  broader: [Organizational behavior]
  requires: [Organizational behavior]
- name: Change management
  description: Helping people adopt new ways of working.
  aliases: [organizational change, managing change, Prosci, ADKAR, change leadership, leading organizational change]
  roles: [change manager]
  broader: [Management]
- name: Negotiation
  description: Reaching agreements that serve both sides.
  aliases: [negotiation skills, ability to negotiate, negotiate with, negotiate terms, negotiating skills, negotiating with, negotiation strategies, negotiation techniques, negotiation tactics, business negotiation, cross-cultural negotiation, international negotiation, negotiation fundamentals, art of negotiation, diplomacy and negotiation]
  in_context: [Negotiation]
  broader: [Interpersonal skills]
- name: Strategic management
  description: Deciding how an organization will compete.
  aliases: [business policy, strategy formulation, business strategy, business policy and strategy]
  roles: [chief executive officer, strategy manager]
  broader: [Management]
  requires: [Management]
- name: Strategic planning
  description: Setting long-range goals and how to reach them.
  aliases: [strategic plans, long-range planning, strategy development, annual planning]
  broader: [Strategic management]
  requires: [Management]
- name: SWOT analysis
  description: Listing strengths, weaknesses, opportunities and threats.
  aliases: [SWOT, PESTLE]
  broader: [Strategic management]
- name: Competitive analysis
  description: Studying rivals' products and moves.
  aliases: [competitive intelligence, competitor analysis, competitor research, competitive research]
  in_context: [competitive landscape]
  broader: [Strategic management]
  requires: [Business fundamentals]
- name: Business models
  description: How a venture creates and captures value.
  aliases: [business model canvas, business model innovation]
  in_context: [Business models]
  broader: [Strategic management]
  requires: [Business fundamentals]
- name: Key performance indicators
  description: Choosing and tracking measures of success.
  aliases: [KPI, performance measurement, business metrics, success metrics]
  broader: [Management]
- name: Profit and loss management
  description: Owning a unit's revenue and costs.
  aliases: [P&L, profit and loss]
  broader: [Management]
  requires: [Financial statements, Budgeting]
- name: Management consulting
  description: Advising organizations on their business problems.
  aliases: [strategy consulting, business consulting, consulting skills]
  roles: [management consultant, management analyst, strategy consultant]
  broader: [Management]
  requires: [Management]
- name: Corporate governance
  description: How boards direct and oversee companies.
  broader: [Management]
  requires: [Management]
- name: Business ethics
  description: Moral duties of firms and managers.
  aliases: [ethics in business]
  broader: [Management]
- name: Sustainable business
  description: Managing a firm's environmental and social effects.
  aliases: [ESG, sustainability strategy]
  roles: [sustainability manager]
  broader: [Management]
  requires: [Business fundamentals]
- name: International business
  description: Running firms across countries and cultures.
  aliases: [international management, multinational management]
  in_context: [multinational corporations, global strategy]
  broader: [Management]
  requires: [Business fundamentals]
- name: Entrepreneurship
  description: Starting and growing a new venture.
  aliases: [new venture, venture creation, starting a business, entrepreneurial mindset]
  roles: [entrepreneur]
  broader: [Management]
- name: Business planning
  description: Setting out a venture's market, operations and finances.
  aliases: [business plans]
  broader: [Entrepreneurship]
  requires: [Business fundamentals]
- name: Small business management
  description: Running an owner-managed firm.
  aliases: [family business management]
  broader: [Entrepreneurship]
  requires: [Business fundamentals]
- name: Innovation management
  description: Turning new ideas into products and practices.
  aliases: [technology management, technology transfer, management of technology, R&D management, managing innovation]
  broader: [Management]
  requires: [Management]
- name: Operations management
  description: Running the processes that make goods and services.
  aliases: [operational management, service operations, operations strategy, operational planning, managing business operations, production and operations management, operations and supply chain management]
  roles: [operations manager, director of operations, chief operating officer]
  broader: [Management]
  requires: [Management]
- name: Business process management
  description: Documenting and redesigning how work flows.
  aliases: [business process improvement, business process analysis, business process design, workflow analysis]
  in_context: [BPM]
  broader: [Operations management]
  requires: [Business fundamentals]
- name: Standard operating procedures
  description: Writing the agreed steps for routine work.
  aliases: [SOP, procedure writing, process documentation]
  broader: [Operations management]
- name: Facilities management
  description: Keeping buildings and their services working.
  aliases: [facilities operations, building operations]
  roles: [facilities manager, facility manager]
  broader: [Operations management]
- name: Resource planning
  description: Matching people and equipment to upcoming work.
  aliases: [resource leveling]
  in_context: [resource allocation]
  broader: [Operations management]
- name: Business analysis
  description: Turning business needs into workable requirements.
  aliases: [BRD, BABOK, business systems analysis]
  roles: [business analyst, business systems analyst]
  broader: [Management]
  requires: [Business fundamentals]
- name: Business cases
  description: Justifying a proposal by costs and benefits.
  aliases: [business case development]
  broader: [Business analysis]
  requires: [Cost-benefit analysis]
- name: Enterprise resource planning
  description: Integrated software for finance, stock and operations.
  aliases: [ERP]
  broader: [Management, Information systems]
  requires: [Business fundamentals]
- name: SAP
  description: A widely used enterprise software suite.
  kind: tool
  aliases: [S/4HANA, SAP ERP, SAP ECC, SAP FICO]
  roles: [SAP consultant]
  broader: [Enterprise resource planning]
  requires: [Enterprise resource planning]
- name: Oracle ERP
  description: Oracle's enterprise business applications.
  kind: tool
  aliases: [Oracle EBS, Oracle E-Business Suite, Oracle Financials, Oracle Fusion]
  broader: [Enterprise resource planning]
  requires: [Enterprise resource planning]
- name: Microsoft Dynamics
  description: Microsoft's enterprise and customer software.
  kind: tool
  aliases: [Dynamics 365, D365, MS Dynamics]
  broader: [Enterprise resource planning]
- name: Digital transformation
  description: Reshaping a business around digital technology.
  aliases: [digital strategy, business transformation]
  broader: [Management, Information systems]
  requires: [Management]
- name: Knowledge management
  description: Capturing and sharing what an organization knows.
  aliases: [organizational learning]
  broader: [Management]
- name: Risk management
  description: Identifying and treating threats to objectives.
  aliases: [risk mitigation, mitigate risks, risk assessment, risk analysis, risk identification, manage risks]
  except: [suicide risk assessment, fall risk assessment]
  roles: [risk manager]
  broader: [Management]
- name: Crisis management
  description: Leading an organization through sudden disruption.
  broader: [Risk management]
  requires: [Risk management]
- name: Project management
  description: Delivering defined work on time and on budget.
  aliases: [manage projects, managing projects, PMBOK, project delivery, project execution, project lifecycle, project life cycle, project leadership, leading projects]
  in_context: [lead projects]
  roles: [project manager]
  broader: [Management]
- name: Project planning
  description: Defining a project's tasks, resources and milestones.
  aliases: [project plans, project charter, project initiation]
  broader: [Project management]
- name: Project coordination
  description: Tracking a project's actions, meetings and status.
  aliases: [project tracking, coordinate projects, project documentation]
  roles: [project coordinator]
  broader: [Project management]
- name: Scope management
  description: Defining and controlling what a project includes.
  aliases: [project scope, project scoping]
  broader: [Project management]
- name: Project scheduling
  description: Ordering tasks and working out finish dates.
  aliases: [project schedules, schedule management, project timelines, project planning and scheduling]
  roles: [project scheduler]
  broader: [Project management]
  requires: [Project planning]
- name: Project cost control
  description: Measuring project spending against progress.
  aliases: [project controls, project cost management]
  roles: [project controls analyst]
  broader: [Project management]
  requires: [Project scheduling, Budgeting]
- name: Stakeholder management
  description: Keeping affected people informed and aligned.
  aliases: [stakeholder engagement, stakeholder communication, manage stakeholders, stakeholder analysis, managing stakeholders, stakeholder alignment]
  broader: [Project management]
- name: Program management
  description: Coordinating related projects toward one outcome.
  aliases: [programme management, manage programs]
  roles: [program manager, technical program manager, programme manager]
  broader: [Project management]
  requires: [Project management]
- name: PRINCE2
  description: A staged method for running projects.
  kind: tool
  broader: [Project management]
- name: Microsoft Project
  description: Microsoft's project scheduling program.
  kind: tool
  aliases: [MS Project]
  broader: [Project scheduling]
  requires: [Project planning]
- name: Primavera P6
  description: Scheduling software for large projects.
  kind: tool
  aliases: [Primavera]
  broader: [Project scheduling]
  requires: [Project scheduling]
- name: Project management software
  description: Online boards for tracking tasks and deadlines.
  kind: tool
  aliases: [project management tools, Wrike, ClickUp]
  broader: [Project management]
- name: Product management
  description: Deciding what to build and for whom.
  aliases: [product ownership]
  roles: [product manager, product owner]
  broader: [Management]
- name: Product strategy
  description: Choosing a product's market, goals and direction.
  aliases: [product vision]
  in_context: [product-market fit]
  broader: [Product management]
  requires: [Market research]
- name: Product roadmapping
  description: Planning and ranking a product's future work.
  aliases: [product roadmap, roadmapping, roadmap planning, roadmap development]
  broader: [Product management]
  requires: [Product management]
- name: Product discovery
  description: Testing which customer problems are worth solving.
  aliases: [customer discovery, jobs to be done, customer interviews]
  broader: [Product management]
- name: Product requirements
  description: Specifying what a product must do.
  aliases: [PRD, product requirements documents, product definition]
  broader: [Product management]
  requires: [Product management]
- name: New product development
  description: Taking a product from idea to market.
  aliases: [NPD, stage-gate]
  in_context: [product development]
  broader: [Product management]
- name: Nonprofit management
  description: Running charities and other mission-driven organizations.
  aliases: [non-profit management, nonprofit organizations management, nonprofit leadership]
  broader: [Management]
- name: Fundraising
  description: Winning gifts to support a cause.
  aliases: [annual giving, capital campaigns, fund development, philanthropy and fundraising]
  roles: [fundraiser, development officer]
  broader: [Nonprofit management]
- name: Grant management
  description: Administering awarded funds and their reports.
  aliases: [grant administration, grant compliance, grant reporting]
  roles: [grants manager]
  broader: [Nonprofit management]
  requires: [Budgeting]
- name: Volunteer management
  description: Recruiting and organizing unpaid helpers.
  aliases: [volunteer coordination, volunteer recruitment]
  roles: [volunteer coordinator]
  broader: [Nonprofit management]
- name: Management by objectives
  description: Aligning work through agreed goals and results.
  aliases: [OKR, objectives and key results]
  broader: [Management]
- name: Competitive benchmarking
  description: Comparing an organization's practice with the best.
  aliases: [industry benchmarking]
  broader: [Strategic management]
- name: Growth strategy
  description: Choosing how a business will expand.
  aliases: [expansion strategy]
  in_context: [Growth strategy, market entry]
  broader: [Strategic management]
  requires: [Strategic management]
- name: Strategy execution
  description: Turning a strategy into coordinated action.
  aliases: [strategy implementation, strategic execution]
  roles: [chief of staff]
  broader: [Strategic management]
  requires: [Strategic planning]
- name: Employee motivation
  description: What drives people to work well.
  aliases: [work motivation, motivating employees, motivate staff, motivate teams, motivating teams]
  broader: [Organizational behavior]
- name: Organizational culture
  description: The shared values and habits of a workplace.
  aliases: [culture change]
  in_context: [Organizational culture]
  broader: [Organizational behavior]
  requires: [Organizational behavior]
- name: Organizational design
  description: Arranging roles and reporting lines.
  aliases: [organization design, operating model design, target operating model]
  broader: [Organizational development]
  requires: [Organizational behavior]
- name: Employee coaching
  description: Improving staff performance through guided practice.
  aliases: [coaching skills, coach employees, coaching employees, coach team members, coaching and developing, coach and develop, coaching and feedback, performance coaching]
  broader: [People management]
- name: Engineering management
  description: Leading technical teams and their projects.
  aliases: [managing engineers, managing engineering teams, leading engineering teams]
  roles: [engineering manager, director of engineering]
  broader: [Management]
  requires: [Project management]
- name: Managerial decision making
  description: Structuring and making business choices.
  aliases: [business decision making, managerial decisions]
  broader: [Management]
- name: Business reporting
  description: Summarizing operations in regular reports.
  aliases: [operational reporting, performance reporting]
  broader: [Management]
  requires: [Spreadsheets]
- name: Service management
  description: Designing and running services for customers.
  aliases: [service operations management, service delivery management]
  in_context: [Service management]
  roles: [service delivery manager]
  broader: [Operations management]
  requires: [Operations management]
- name: Outsourcing management
  description: Handing work to outside firms and overseeing it.
  aliases: [business process outsourcing, offshoring, make-or-buy, outsourcing strategy]
  broader: [Operations management]
  requires: [Operations management]
- name: Process mapping
  description: Drawing the steps and handoffs of work.
  aliases: [BPMN, business process modeling, process maps, swimlane diagrams, swim lane diagrams]
  broader: [Business process management]
- name: Gap analysis
  description: Comparing the present state with the goal.
  aliases: [fit-gap, gap assessment]
  broader: [Business analysis]
- name: Feasibility studies
  description: Testing whether a proposal can succeed.
  aliases: [feasibility analysis, feasibility assessment]
  broader: [Business analysis]
- name: Client implementation
  description: Setting up a product for a new customer.
  aliases: [customer implementations, implementation management, implementation projects, ERP implementation]
  roles: [implementation manager, implementation specialist, implementation consultant]
  broader: [Project management]
  requires: [Project management]
- name: Project risk management
  description: Anticipating what could derail a project.
  aliases: [project risks, risk register, RAID log, risks and dependencies, risks and issues]
  broader: [Project management]
  requires: [Project planning]
- name: Project budgeting
  description: Estimating and allotting a project's money.
  aliases: [project budgets, project costs, project financials]
  broader: [Project management]
  requires: [Project planning]
- name: Project governance
  description: Setting how projects are approved and overseen.
  aliases: [PMO, project management office, program governance, steering committees]
  broader: [Project management]
  requires: [Project management]
- name: Project portfolio management
  description: Choosing and balancing an organization's projects.
  aliases: [project selection, project prioritization]
  broader: [Project management]
  requires: [Project management]
- name: Project status reporting
  description: Telling sponsors how a project is going.
  aliases: [status reporting, status reports, project reporting]
  broader: [Project coordination]
  requires: [Project planning]
- name: Project closeout
  description: Finishing a project and recording its lessons.
  aliases: [project closure, project close-out]
  broader: [Project management]
  requires: [Project planning]
- name: Asana
  description: An online tool for tracking team tasks.
  kind: tool
  broader: [Project management software]
- name: Trello
  description: An online board for tracking tasks.
  kind: tool
  broader: [Project management software]
- name: Smartsheet
  description: A spreadsheet-style tool for managing projects.
  kind: tool
  broader: [Project management software]
- name: Product life cycle management
  description: Steering a product from launch to retirement.
  in_context: [product lifecycle, product life cycle]
  broader: [Product management]
  requires: [Product management]
- name: Feature prioritization
  description: Ranking product work by value and effort.
  aliases: [prioritize features, prioritizing features, prioritization frameworks, product prioritization]
  broader: [Product management]
  requires: [Product management]
- name: Product-led growth
  description: Letting the product itself win and keep users.
  aliases: [PLG]
  in_context: [product growth]
  broader: [Product management]
  requires: [Product management]
- name: Monetization strategy
  description: Deciding how a product will earn money.
  aliases: [revenue models, freemium]
  in_context: [monetization]
  broader: [Business models]
  requires: [Business models]
- name: Lean startup
  description: Testing a venture's assumptions with quick experiments.
  aliases: [minimum viable product, customer validation, idea validation]
  in_context: [customer development]
  broader: [Entrepreneurship]
  requires: [Entrepreneurship]
- name: Investor pitching
  description: Presenting a venture to possible funders.
  aliases: [pitch decks, elevator pitch, investor presentations, business pitch]
  broader: [Entrepreneurship]
  requires: [Business planning]
- name: Social entrepreneurship
  description: Building ventures that tackle social problems.
  aliases: [social enterprise, social innovation, social ventures]
  broader: [Entrepreneurship]
- name: Technology commercialization
  description: Bringing research inventions to market.
  aliases: [technology transfer office, technology licensing, commercialization strategy]
  broader: [Innovation management]
  requires: [Entrepreneurship]
- name: Corporate social responsibility
  description: A firm's duties to society beyond profit.
  aliases: [corporate responsibility, business and society]
  broader: [Business ethics]
- name: Cross-cultural management
  description: Leading people from different national cultures.
  aliases: [global leadership skills, managing across cultures]
  broader: [International business]
  requires: [Organizational behavior]
- name: Enterprise risk management
  description: Managing risk across a whole organization.
  aliases: [enterprise risk, operational risk, risk appetite, risk governance]
  in_context: [ERM]
  broader: [Risk management]
  requires: [Risk management]
- name: Donor relations
  description: Cultivating and thanking those who give.
  aliases: [major gifts, donor stewardship, donor cultivation, donor management]
  roles: [major gifts officer]
  broader: [Fundraising]
  requires: [Fundraising]
- name: Membership management
  description: Recruiting and serving an association's members.
  aliases: [member relations, membership development, association management]
  broader: [Nonprofit management]
- name: PeopleSoft
  description: Oracle's suite for personnel, finance and campuses.
  kind: tool
  broader: [Enterprise resource planning]
- name: Competitive strategy
  description: Finding an advantage that rivals cannot copy.
  aliases: [five forces, industry analysis, sustainable competitive advantage, value chain analysis]
  broader: [Strategic management]
  requires: [Management]
- name: Corporate strategy
  description: Choosing which businesses a firm should be in.
  aliases: [diversification strategy, corporate-level strategy]
  broader: [Strategic management]
  requires: [Competitive strategy]
- name: Platform strategy
  description: Competing through marketplaces and network effects.
  aliases: [two-sided markets, platform business models, platform economics]
  in_context: [Platform strategy]
  broader: [Strategic management]
  requires: [Competitive strategy]
- name: Balanced scorecard
  description: Tracking strategy through several kinds of measure.
  aliases: [strategy maps]
  broader: [Key performance indicators]
  requires: [Strategic planning]
- name: Business process reengineering
  description: Redesigning work from the ground up.
  aliases: [process redesign, process reengineering, business process redesign]
  broader: [Business process management]
  requires: [Process mapping]
- name: Work breakdown structures
  description: Dividing a project into manageable pieces.
  in_context: [WBS]
  broader: [Scope management]
  requires: [Scope management]
- name: Critical path method
  description: Finding the tasks that set a project's length.
  aliases: [critical path, PERT, critical chain]
  broader: [Project scheduling]
  requires: [Work breakdown structures]
- name: Earned value management
  description: Comparing work done with its planned cost.
  aliases: [earned value, EVMS]
  broader: [Project cost control]
  requires: [Project scheduling, Project budgeting]
- name: Gantt charts
  description: Showing tasks as bars along a timeline.
  aliases: [Gantt]
  broader: [Project scheduling]
  requires: [Project planning]
- name: Franchising
  description: Growing a business through licensed owners.
  aliases: [franchise management, franchise development, franchise operations]
  broader: [Entrepreneurship]
  requires: [Business fundamentals]
- name: Crowdfunding
  description: Raising money from many small backers.
  broader: [Entrepreneurship]
- name: Board relations
  description: Preparing for and supporting a governing board.
  aliases: [board governance, board materials, board development]
  broader: [Corporate governance]
- name: Raiser's Edge
  description: A database for donors and gifts.
  kind: tool
  aliases: [Blackbaud, Raisers Edge]
  broader: [Fundraising]
- name: Monday.com
  description: An online platform for tracking team work.
  kind: tool
  broader: [Project management software]
- name: Productboard
  description: A tool for product feedback and roadmaps.
  kind: tool
  broader: [Product roadmapping]
- name: Requirements gathering
  description: Finding out and writing down what a business needs of a system.
  aliases: [requirements elicitation, gather requirements, gathering requirements, eliciting requirements, requirements definition, requirements analysis, translate business requirements, translating business requirements, gather business requirements, gathering business requirements, document business requirements, analyze business requirements, business requirements analysis, business requirements gathering, business requirements documents]
  roles: [business analyst, business systems analyst]
  broader: [Business analysis]
- name: Administrative analysis
  description: Studying how an office works and recommending changes.
  aliases: [management analysis, organizational analysis, administrative studies]
  roles: [management analyst]
  broader: [Business analysis]
- name: Needs assessment
  description: Finding the gap between what people have and what they need.
  aliases: [needs analysis]
  broader: [Program evaluation]
- name: Program development
  description: Designing a new service and getting it running.
  aliases: [program planning]
  in_context: [Program development]
  broader: [Program management]
- name: Service level agreements
  description: Setting and tracking promised standards of service.
  aliases: [SLA management]
  in_context: [SLA]
  broader: [Service management]
- name: Process automation
  description: Having software or machines do routine steps.
  aliases: [business process automation, automating manual processes, automate manual processes]
  broader: [Business process management]
- name: Planned giving
  description: Raising gifts made through wills and trusts.
  aliases: [legacy giving]
  broader: [Fundraising]
- name: Prospect research
  description: Finding and assessing likely donors.
  aliases: [donor research]
  broader: [Fundraising]
- name: Alumni relations
  description: Keeping graduates involved with their college.
  aliases: [alumni engagement]
  broader: [Donor relations]
- name: JD Edwards
  description: Oracle's resource planning software for industry.
  kind: tool
  aliases: [JDE]
  broader: [Enterprise resource planning]
- name: Epicor
  description: Resource planning software for manufacturers.
  kind: tool
  broader: [Enterprise resource planning]
- name: Odoo
  description: An open-source business software suite.
  kind: tool
  broader: [Enterprise resource planning]
- name: Continuous improvement
  description: Making work better through steady, measured changes.
  aliases: [process improvement, continual improvement, continuous process improvement, PDCA, plan-do-check-act]
  in_context: [operational excellence]
  roles: [continuous improvement manager, industrial engineer, process improvement specialist, operational excellence manager]
  broader: [Operations management]
- name: Management principles
  description: A first course in planning, organizing, leading and controlling an organization.
  aliases: [principles of management, fundamentals of management, introduction to management, management fundamentals, management and organizations]
  broader: [Management]
- name: Business statistics
  description: Descriptive statistics, probability, hypothesis tests and regression applied to business decisions.
  aliases: [statistics for business, statistics for business and economics, business and economic statistics, managerial statistics, economic statistics]
  broader: [Statistics]
  requires: [Algebra]
- name: Agile project management
  description: Running projects in short iterations with Scrum or Kanban, backlogs and reviews.
  aliases: [agile project delivery, managing agile projects]
  broader: [Project management]
- name: Human relations in business
  description: Motivation, teamwork, communication and conflict between people at work.
  aliases: [human relations in organizations, human relations in the workplace, workplace human relations, business human relations]
  broader: [Management]
- name: Security management
  description: Planning and running private security programs that protect people, premises and assets.
  aliases: [private security management, security administration and management, corporate security management]
  in_context: [Security management]
  broader: [Management]
